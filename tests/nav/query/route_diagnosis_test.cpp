#include "support/random_room.hpp"
#include "support/regex_matcher.hpp"
#include "support/test_world.hpp"

#include <ledgehound/nav/query/route_diagnosis.hpp>
#include <ledgehound/nav/query/verify_links.hpp>

namespace ledgehound::route_diagnosis_test {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

struct RouteDiagnosisTest : testing::Test {
    RoomDef room;
    EnemyDef enemy;
    GameDef game = testData().game;

    RouteDiagnosisTest() {
        enemy.id = "imp";
        enemy.body.size = {0.8, 0.9};
        enemy.move = {.runSpeed = 5, .acceleration = 80, .jumpHeight = 3};
    }

    NavMesh meshWith(std::span<const RouteFix> changes = {}) const {
        EnemyDef changed = enemy;
        DoorSet closed = room.initiallyClosedDoors();
        applyRouteFixes(changed, changes);
        applyRouteFixes(closed, changes);
        TerrainDef terrain = room.terrain;
        for (const RouteFix& change : changes) {
            if (change.kind == RouteFixKind::AllowForbiddenArea) terrain.forbidden.clear();
            if (change.kind == RouteFixKind::ClearHazard)
                std::ranges::replace(terrain.tiles, Tile::Spikes, Tile::Empty);
        }
        std::vector<Box> doors;
        for (std::size_t index = 0; index < room.doors.size(); ++index)
            if (closed.has(DoorId::at(index))) doors.push_back(room.doors[index].box());
        return {std::make_shared<Terrain>(terrain, doors), makeAgentParams(changed, game)};
    }
    bool reaches(Vec2 from, Vec2 to, std::span<const RouteFix> changes = {}) const {
        return std::holds_alternative<Route>(findRoute(meshWith(changes), from, to));
    }
    /// Also checks that the changes open the way, and that none can be left out.
    RouteDiagnosis diagnose(Vec2 from, Vec2 to) const {
        EXPECT_FALSE(reaches(from, to));
        RouteDiagnosis diagnosis =
            diagnoseRoute({room, room.initiallyClosedDoors(), enemy, game, from, to}, meshWith().terrain());
        EXPECT_EQ(reaches(from, to, diagnosis.changes), diagnosis.cause == NoRouteCause::Fixable);
        for (auto index = std::ssize(diagnosis.changes); index-- > 0;) {
            std::vector<RouteFix> fewer = diagnosis.changes;
            fewer.erase(fewer.begin() + index);
            EXPECT_FALSE(reaches(from, to, fewer)) << describeDiagnosis(diagnosis, room);
        }
        return diagnosis;
    }
    std::string why(Vec2 from, Vec2 to) const { return describeDiagnosis(diagnose(from, to), room); }
};

constexpr std::string_view cliff = R"(
    .....###
    .....###
    .....###
    .....###
    ########)";
constexpr std::string_view corridor = R"(
    ############
    ............
    ############)";

TEST_F(RouteDiagnosisTest, NamesTheLeastJumpThatReachesALedge) {
    room = roomFromGrid(cliff);
    RouteDiagnosis diagnosis = diagnose({1, 1}, {7, 5});
    EXPECT_THAT(describeDiagnosis(diagnosis, room), HasRegex(R"(^needs jump_height 4\.[01], has 3\.0$)"));
    EXPECT_THAT(formatFixesAsSetOptions(diagnosis.changes, enemy), ElementsAre(StartsWith("imp.move.jump_height=4")));
    diagnosis.changes.at(0).requiredValue -= 0.1;
    EXPECT_FALSE(reaches({1, 1}, {7, 5}, diagnosis.changes));
}

TEST_F(RouteDiagnosisTest, NamesADropALadderAndASlope) {
    room = roomFromGrid(cliff);
    enemy.move.maxDrop = 2;
    EXPECT_EQ(why({7, 5}, {1, 1}), "needs max_drop 4.0, has 2.0");

    enemy.move.climbs = false;
    for (int y = 1; y < 5; ++y) room.terrain.set(4, y, Tile::Ladder);
    EXPECT_THAT(formatFixesAsSetOptions(diagnose({1, 1}, {7, 5}).changes, enemy), ElementsAre("imp.move.climbs=true"));

    room = roomFromGrid(cliff);
    room.terrain.shapes = {{TerrainMaterial::Solid, {{1, 1}, {5, 1}, {5, 5}}}};
    enemy.move.jumpHeight = 0;
    enemy.move.maxSlope = 30;
    EXPECT_EQ(why({0.5, 1}, {7, 5}), "needs max_slope 45.0, has 30.0");
}

TEST_F(RouteDiagnosisTest, NamesSpeedAndAccelerationForAGap) {
    room = roomFromGrid("##########\n..........\n..........\n#......###");
    EXPECT_THAT(why({0.5, 1}, {9, 1}), StartsWith("needs run_speed"));
    enemy.move.runSpeed = 30;
    enemy.move.acceleration = 5;
    EXPECT_THAT(why({0.5, 1}, {9, 1}), StartsWith("needs acceleration"));
}

TEST_F(RouteDiagnosisTest, MeasuresAGapThatIsTooLowOrTooNarrow) {
    room = roomFromGrid(corridor);
    room.terrain.shapes = {TerrainShape::box(TerrainMaterial::Solid, {{5, 1.8}, {7, 2}})};
    EXPECT_EQ(why({1, 1}, {11, 1}), "a gap 0.8 high, the body is 0.9");

    room = roomFromGrid("###.###\n.......\n.......\n#######");
    enemy.body.size.x = 1.3;
    const RouteDiagnosis narrow = diagnose({1, 4}, {1, 1});
    EXPECT_THAT(describeDiagnosis(narrow, room), HasRegex(R"(^a gap (1\.0|0\.95) wide, the body is 1\.3$)"));
    EXPECT_THAT(formatFixesAsSetOptions(narrow.changes, enemy),
                ElementsAre(HasRegex(R"(^imp.body.size=\[(1|0.95),0.9\]$)")));
}

TEST_F(RouteDiagnosisTest, NamesOnlyTheDoorsThatMatter) {
    room = roomFromGrid(corridor);
    room.doors = {{.name = "gate", .at = {4, 1}}, {.name = "cellar", .at = {10, 1}}};
    EXPECT_EQ(why({1, 1}, {7, 1}), "the door 'gate' is closed");
    EXPECT_EQ(why({1, 1}, {11.5, 1}), "the door 'gate' is closed; and the door 'cellar' is closed");

    room = roomFromGrid("##########\n..........\n#........#");
    room.doors = {{.name = "bridge", .at = {5, 0.5}, .size = {8, 0.5}, .open = true}};
    EXPECT_THAT(why({0.5, 1}, {9.5, 1}), StartsWith("the door 'bridge' is open"));
}

TEST_F(RouteDiagnosisTest, PlacesSpikesAndForbiddenAreas) {
    room = roomFromGrid(corridor);
    room.terrain.forbidden = {{{5, 1}, {7, 2}}};
    EXPECT_THAT(why({1, 1}, {11, 1}), StartsWith("a forbidden area is in the way at 4."));
    room = roomFromGrid("############\n..^^^^^^^^..\n############");
    EXPECT_THAT(why({0.5, 1}, {5, 1}), StartsWith("spikes are in the way at 1."));
}

TEST_F(RouteDiagnosisTest, SaysWhatIsWrongWithAPoint) {
    room = roomFromGrid("....###.\n....#.#.\n##.#####");
    EXPECT_EQ(why({1, 1}, {4.5, 1.5}), "4.5,1.5 is inside a wall");
    EXPECT_EQ(why({1, 1}, {-3, 1}), "-3,1 is outside the room");
    EXPECT_THAT(why({1, 1}, {5.5, 1}), StartsWith("5.5,1 is walled off:"));
    room = roomFromGrid("##...##");
    EXPECT_THAT(why({3.5, 2}, {1, 1}), StartsWith("3.5,2 is over a pit"));
}

TEST_F(RouteDiagnosisTest, JoinsTwoChangesWhereNeitherIsEnough) {
    room = roomFromGrid("########\n........\n.....###\n.....###\n.....###\n.....###\n########");
    room.doors = {{.name = "hatch", .at = {6.5, 5}, .size = {0.5, 1}}};
    EXPECT_THAT(why({1, 1}, {7.5, 5}), StartsWith("the door 'hatch' is closed; and needs jump_height 4."));
}

TEST_F(RouteDiagnosisTest, EverySuggestionInRandomRoomsOpensTheWay) {
    int cured = 0;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE(seed);
        Random random = Random::fromSeedAndStream(seed, 6);
        room.terrain = randomTerrain(random, 24, 16);
        enemy.body.size = {random.between(0.5, 1.8), random.between(0.5, 1.8)};
        enemy.move = {.runSpeed = random.between(2, 6),
                      .acceleration = random.between(8, 80),
                      .jumpHeight = random.between(0, 3),
                      .maxDrop = random.chance(0.3) ? 2.0 : 0.0,
                      .climbs = random.chance(0.5)};
        const NavMesh mesh = meshWith();
        const auto somewhere = [&] {
            const auto surfaces = mesh.surfaces();
            const Surface& surface = mesh.surface({random.intBetween(0, static_cast<int>(surfaces.size()) - 1)});
            return surface.at(surface.extent().middle());
        };
        const Vec2 from = somewhere();
        const Vec2 to = somewhere();
        if (reaches(from, to)) continue;
        const NoRouteCause obstacle = diagnose(from, to).cause;
        EXPECT_NE(obstacle, NoRouteCause::Unfixable);
        cured += obstacle == NoRouteCause::Fixable ? 1 : 0;
    }
    EXPECT_GE(cured, 15);
}

TEST_F(RouteDiagnosisTest, AccessTellsARoundTripFromAOneWayTrip) {
    room = roomFromGrid(cliff);
    const NavMesh mesh = meshWith();
    const SurfaceId low = mesh.surfaceMap().floorBelow({1, 1})->surface;
    const SurfaceId high = mesh.surfaceMap().floorBelow({7, 5})->surface;
    EXPECT_EQ(computeSurfaceReachability(low, mesh)[low.index()], SurfaceReachability::Reachable);
    EXPECT_EQ(computeSurfaceReachability(low, mesh)[high.index()], SurfaceReachability::Unreachable);
    EXPECT_EQ(computeSurfaceReachability(high, mesh)[low.index()], SurfaceReachability::OneWay);
}

using Verify = RouteDiagnosisTest;

TEST_F(Verify, PassesABakeAndCatchesAWeakJumpAndAWindowTooWide) {
    room = roomFromGrid("##########...#####");
    const NavMesh mesh = meshWith();
    std::vector<NavLink> links{mesh.links().begin(), mesh.links().end()};
    ASSERT_GE(links.size(), 2U);
    EXPECT_TRUE(verifyLinks(mesh, links).missedLandings.empty());

    links.front().jumpSpeed /= 4;
    links.back().takeOffWindow = mesh.surface(links.back().from).extent();
    const std::vector<MissedLanding> missedLandings = verifyLinks(mesh, links).missedLandings;
    ASSERT_GE(missedLandings.size(), 2U);
    EXPECT_EQ(missedLandings.front().link, LinkId{0});
    EXPECT_EQ(missedLandings.back().link, LinkId::at(links.size() - 1));
}

} // namespace
} // namespace ledgehound::route_diagnosis_test
