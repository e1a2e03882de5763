#include "support/allocations.hpp"
#include "support/chase.hpp"
#include "support/random_room.hpp"
#include "support/voyage.hpp"

#include <map>

namespace ledgehound::air_test {
namespace {

Tweak flying(std::function<void(EnemyDef&)> change = {}) {
    return chaser([change = std::move(change)](EnemyDef& def) {
        def.move = {.kind = Locomotion::Air, .runSpeed = 4, .acceleration = 20, .bobAmplitude = 0.5};
        if (change) change(def);
    });
}

constexpr std::string_view slit = R"(
    ###########
    #....#....#
    #.h..#....#
    #.........#
    #....#..P.#
    ###########)";

TEST(Air, LeavesACupByItsMouth) {
    Stage stage{R"(
        ..............
        ...######.....
        ........#.....
        ......h.#..P..
        ...###########
        ##############)",
                flying()};
    EXPECT_TRUE(arrives(stage));
}

TEST(Air, PassesAGapExactlyAsHighAsItself) {
    Stage stage{slit, flying([](EnemyDef& def) { def.body.size = {1, 1}; })};
    EXPECT_TRUE(arrives(stage));
}

TEST(Air, SaysSoAndWaitsAtAGapThatIsTooLow) {
    Stage stage{slit, flying([](EnemyDef& def) { def.body.size = {1, 1.01}; })};
    stage.runSeconds(5);
    EXPECT_EQ(stage.count(any<PathFailed>()), 1U);
    EXPECT_NEAR(stage.enemyAt().x, 4.5, 0.05);
    EXPECT_TRUE(stage.enemy().agent.atDestination());
}

TEST(Air, FliesOverTheTopButNeverUnderTheBottom) {
    Stage over{"h.#.P\n#####", flying()};
    EXPECT_TRUE(arrives(over));
    Stage under{"#######\n#h.#.P#\n#..#.##", flying()};
    under.runSeconds(4);
    EXPECT_TRUE(under.enemy().agent.pathFailed);
    EXPECT_GT(under.enemyAt().y, -0.3);
}

TEST(Air, ShootsThroughASlitThatItCannotPass) {
    Stage stage{R"(
        ###########
        #.h..#....#
        #....#....#
        #....#....#
        #.......P.#
        ###########)",
                flying([](EnemyDef& def) {
                    def.body.size = {1.2, 1.2};
                    def.senses.eyeOffset = {};
                    def.abilities[0].technique.trigger = {.radius = 5, .minRange = 3, .needsSight = true};
                })};
    EXPECT_TRUE(arrives(stage));
    EXPECT_EQ(stage.count(any<PathFailed>()), 0U);
}

TEST(Air, NeverBobsIntoSpikes) {
    Stage stage{"....................P\n.....................\n^^^^^^^^^^^^^^^^^^^.#\n#####################",
                tweak("flyer", [](EnemyDef& def) { def.move.bobAmplitude = 2; })};
    stage.spawn("flyer", {3, 2});
    stage.runSeconds(8);
    EXPECT_THAT(stage.all<Damaged>(), testing::IsEmpty());
}

TEST(Air, FlyersStopApartAndAllocateNothing) {
    Stage stage{R"(
        ##################
        #............#...#
        #.h..........#...#
        #.h..h.......#...#
        #.h..........#.P.#
        ##################)",
                flying()};
    stage.runSeconds(1);
    const std::size_t before = allocationCount();
    for (int tick = 0; tick < 400; ++tick) stage.simulation().step({});
    EXPECT_EQ(allocationCount(), before);
    for (const Enemy& one : stage.state().enemies)
        for (const Enemy& other : stage.state().enemies)
            EXPECT_TRUE(one.id == other.id || !one.body.box().overlaps(other.body.box())) << one.body.position;
}

/// How far it is from `start` to each point of a fine lattice that a box can be slid to.
std::map<std::pair<double, double>, double> flood(const Terrain& terrain, Vec2 size, Vec2 start) {
    constexpr double step = 0.25;
    std::map<std::pair<double, double>, double> reached{{{start.x, start.y}, 0}};
    std::vector<Vec2> queue{start};
    for (std::size_t next = 0; next < queue.size(); ++next)
        for (const Vec2 way : {Vec2{step, 0}, {-step, 0}, {0, step}, {0, -step}}) {
            const Vec2 from = queue[next];
            const Vec2 to = from + way;
            const Box swept = Box::standingAt(from, size).including(Box::standingAt(to, size));
            if (to.y < 0 || to.y > terrain.size().y || reached.contains({to.x, to.y}) || !terrain.fits(swept) ||
                terrain.overlaps(swept.grown(berth), shunned))
                continue;
            reached[{to.x, to.y}] = reached[{from.x, from.y}] + step;
            queue.push_back(to);
        }
    return reached;
}

TEST(Air, FindsAndFliesEveryWayThatAFloodFillFinds) {
    int flown = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        Random random{seed};
        TerrainDef def = randomTerrain(random, 30, 16);
        addRocks(def, random, seed % 2 == 0 ? 0 : 8);
        def.forbidden.push_back(Box::standingAt({random.between(0, 30), random.between(3, 12)}, {2, 2}));
        const Atlas atlas{std::make_shared<const Terrain>(def)};
        const Profile profile{.size = {0.5 * random.integer(1, 4), 0.25 * random.integer(2, 8)},
                              .gait = {.acceleration = seed % 3 == 0 ? 3.0 : random.between(8, 60)},
                              .speed = random.between(2, 9)};
        const AirMesh& mesh = *atlas.airMesh(profile.size);
        const Vec2 start{15, 16};
        const auto reached = flood(atlas.terrain(), profile.size, start);
        for (const auto& [point, tiles] : reached) {
            const Vec2 goal{point.first, point.second};
            const auto spot = mesh.at(goal);
            ASSERT_TRUE(spot && mesh.connected(spot->cell, mesh.at(start)->cell)) << goal;
            if (goal.y > 9 || !random.chance(0.01)) continue;
            const double seconds = std::get<Voyage>(findRoute(mesh, profile.speed, start, goal)).seconds;
            EXPECT_LE(seconds * profile.speed, tiles + touching) << goal;
            EXPECT_TRUE(travels(atlas, profile, Locomotion::Air, start, goal, 3 * seconds + 12, random.between(0, 3)));
            ++flown;
        }
        for (const AirCell& cell : mesh.cells())
            for (const Vec2 corner : cell.corners()) {
                const Box box = Box::standingAt(corner, profile.size);
                ASSERT_TRUE(atlas.terrain().fits(box) && !atlas.terrain().overlaps(box, shunned)) << corner;
            }
    }
    EXPECT_GT(flown, 300);
}

} // namespace
} // namespace ledgehound::air_test
