#include "support/air_and_crawl.hpp"
#include "support/allocations.hpp"
#include "support/chase.hpp"
#include "support/random_room.hpp"

#include <map>

namespace ledgehound::air_mesh_test {
namespace {

DataTweak flying(std::function<void(EnemyDef&)> change = {}) {
    return simpleChaserTweak([change = std::move(change)](EnemyDef& def) {
        def.move = {.kind = LocomotionKind::Air, .runSpeed = 4, .acceleration = 20, .bobAmplitude = 0.5};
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
    TestWorld world{R"(
        ..............
        ...######.....
        ........#.....
        ......h.#..P..
        ...###########
        ##############)",
                    flying()};
    EXPECT_TRUE(enemyReachesPlayer(world));
}

TEST(Air, PassesAGapExactlyAsHighAsItself) {
    TestWorld world{slit, flying([](EnemyDef& def) { def.body.size = {1, 1}; })};
    EXPECT_TRUE(enemyReachesPlayer(world));
}

TEST(Air, SaysSoAndWaitsAtAGapThatIsTooLow) {
    TestWorld world{slit, flying([](EnemyDef& def) { def.body.size = {1, 1.01}; })};
    world.runSeconds(5);
    EXPECT_EQ(world.count(anyEvent<PathFailed>()), 1U);
    EXPECT_NEAR(world.enemyPosition().x, 4.5, 0.05);
    EXPECT_TRUE(world.enemy().agent.atDestination());
}

TEST(Air, FliesOverTheTopButNeverUnderTheBottom) {
    TestWorld over{"h.#.P\n#####", flying()};
    EXPECT_TRUE(enemyReachesPlayer(over));
    TestWorld under{"#######\n#h.#.P#\n#..#.##", flying()};
    under.runSeconds(4);
    EXPECT_TRUE(under.enemy().agent.pathFailed);
    EXPECT_GT(under.enemyPosition().y, -0.3);
}

TEST(Air, ShootsThroughASlitThatItCannotPass) {
    TestWorld world{R"(
        ###########
        #.h..#....#
        #....#....#
        #....#....#
        #.......P.#
        ###########)",
                    flying([](EnemyDef& def) {
                        def.body.size = {1.2, 1.2};
                        def.senses.eyeOffset = {};
                        def.abilities[0].params.triggerRange = {.radius = 5, .minRange = 3, .needsSight = true};
                    })};
    EXPECT_TRUE(enemyReachesPlayer(world));
    EXPECT_EQ(world.count(anyEvent<PathFailed>()), 0U);
}

TEST(Air, NeverBobsIntoSpikes) {
    TestWorld world{"....................P\n.....................\n^^^^^^^^^^^^^^^^^^^.#\n#####################",
                    tweakEnemy("flyer", [](EnemyDef& def) { def.move.bobAmplitude = 2; })};
    world.spawn("flyer", {3, 2});
    world.runSeconds(8);
    EXPECT_THAT(world.all<ActorDamaged>(), testing::IsEmpty());
}

TEST(Air, FlyersStopApartAndAllocateNothing) {
    TestWorld world{R"(
        ##################
        #............#...#
        #.h..........#...#
        #.h..h.......#...#
        #.h..........#.P.#
        ##################)",
                    flying()};
    world.runSeconds(1);
    const std::size_t before = allocationCount();
    for (int tick = 0; tick < 400; ++tick) world.simulation().step({});
    EXPECT_EQ(allocationCount(), before);
    for (const Enemy& one : world.state().enemies)
        for (const Enemy& other : world.state().enemies)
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
            const Box swept = Box::fromFeet(from, size).expandedToInclude(Box::fromFeet(to, size));
            if (to.y < 0 || to.y > terrain.size().y || reached.contains({to.x, to.y}) || !terrain.fits(swept) ||
                terrain.overlaps(swept.expanded(airAndCrawlHazardMargin), avoidedMaterials))
                continue;
            reached[{to.x, to.y}] = reached[{from.x, from.y}] + step;
            queue.push_back(to);
        }
    return reached;
}

TEST(Air, FindsAndFliesEveryPathThatAFloodFillFinds) {
    int flown = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        Random random{seed};
        TerrainDef def = randomTerrain(random, 30, 16);
        addRandomTriangles(def, random, seed % 2 == 0 ? 0 : 8);
        def.forbidden.push_back(Box::fromFeet({random.between(0, 30), random.between(3, 12)}, {2, 2}));
        const NavWorld navWorld{std::make_shared<const Terrain>(def)};
        const AgentParams profile{.size = {0.5 * random.intBetween(1, 4), 0.25 * random.intBetween(2, 8)},
                                  .motorParams = {.acceleration = seed % 3 == 0 ? 3.0 : random.between(8, 60)},
                                  .speed = random.between(2, 9)};
        const AirMesh& mesh = *navWorld.airMesh(profile.size);
        const Vec2 start{15, 16};
        const auto reached = flood(navWorld.terrain(), profile.size, start);
        for (const auto& [point, tiles] : reached) {
            const Vec2 goal{point.first, point.second};
            const auto spot = mesh.at(goal);
            ASSERT_TRUE(spot && mesh.areCellsConnected(spot->cell, mesh.at(start)->cell)) << goal;
            if (goal.y > 9 || !random.chance(0.01)) continue;
            const double seconds = findRoute(mesh, profile.speed, start, goal).value().seconds;
            EXPECT_LE(seconds * profile.speed, tiles + contactEpsilon) << goal;
            EXPECT_TRUE(agentReachesGoal(navWorld, profile, LocomotionKind::Air, start, goal, 3 * seconds + 12,
                                         random.between(0, 3)));
            ++flown;
        }
        for (const AirCell& cell : mesh.cells())
            for (const Vec2 corner : cell.corners()) {
                const Box box = Box::fromFeet(corner, profile.size);
                ASSERT_TRUE(navWorld.terrain().fits(box) && !navWorld.terrain().overlaps(box, avoidedMaterials))
                    << corner;
            }
    }
    EXPECT_GT(flown, 300);
}

} // namespace
} // namespace ledgehound::air_mesh_test
