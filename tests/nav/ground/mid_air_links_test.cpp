#include "support/chase.hpp"
#include "support/random_room.hpp"
#include "support/test_world.hpp"

#include <ledgehound/nav/query/route_diagnosis.hpp>
#include <ledgehound/nav/query/route_existence.hpp>
#include <ledgehound/nav/query/route_summary.hpp>
#include <ledgehound/nav/query/verify_links.hpp>
#include <ledgehound/sim/room/prebake.hpp>

namespace ledgehound::mid_air_links_test {
namespace {

using testing::Contains;

/// A floor at y = 1, and a shaft of this width from x = 6 that leads to a floor at `top`.
RoomDef makeShaft(int width, int top) {
    RoomDef room{.terrain = TerrainDef::blank(width + 14, top + 5)};
    for (int x = 0; x < room.terrain.width; ++x)
        for (int y = 0; y < top; ++y)
            if (y == 0 || x >= 6 + width || (x < 6 && y >= 4)) room.terrain.set(x, y, Tile::Solid);
    return room;
}

EnemyDef makeJumper(const AirMovesDef& air) {
    EnemyDef enemy{.id = "imp"};
    enemy.move = {.runSpeed = 6, .acceleration = 60, .jumpHeight = 3, .air = air};
    return enemy;
}

std::optional<RouteSummary> findWayUp(const RoomDef& room, const AirMovesDef& air) {
    const NavWorld navWorld{std::make_shared<const Terrain>(room.terrain)};
    return findRouteSummary(navWorld, LocomotionKind::Ground, makeAgentParams(makeJumper(air), {}), {2, 1},
                            {room.terrain.width - 2.0, room.terrain.height - 5.0});
}

TEST(MidAirLinks, EachAirJumpAddsItsHeight) {
    for (const int jumps : {1, 2, 4}) {
        const AirMovesDef air{.airJumps = jumps, .airJumpHeight = 2.1};
        EXPECT_THAT(findWayUp(makeShaft(3, 4 + 2 * jumps), air).value().stepNames, Contains("air_jump"));
        EXPECT_FALSE(findWayUp(makeShaft(3, 5 + 2 * jumps), air));
    }
}

TEST(MidAirLinks, WallJumpsClimbAShaftOfAnyHeight) {
    for (const int width : {1, 2, 3, 4})
        for (const int top : {9, 30, 120})
            EXPECT_THAT(findWayUp(makeShaft(width, top), {.wallJump = {14, 2}}).value_or(RouteSummary{}).stepNames,
                        Contains("wall_jump"))
                << width << " wide, " << top << " high";
    // The jump carries it too far out to come back any higher, and not as far as the other wall.
    EXPECT_FALSE(findWayUp(makeShaft(20, 12), {.wallJump = {25, 1}}));
}

TEST(MidAirLinks, AClimberGoesUpOneWall) {
    EXPECT_THAT(findWayUp(makeShaft(9, 30), {.wallClimbSpeed = 3}).value().stepNames, Contains("wall_climb"));
}

TEST(MidAirLinks, AChaserFollowsThePlayerUpAShaftAndReportsIt) {
    const auto tweak = simpleChaserTweak([](EnemyDef& def) {
        def.move.air = {.wallSlideSpeed = 3, .wallJump = {8, 2.4}};
    });
    TestWorld world{
        makeShaft(3, 25), tweak, {.spawns = {{.id = "hunter", .at = {2, 1}}}, .playerAt = Vec2{14, 25}, .god = true}};
    ASSERT_TRUE(world.runUntil(enteredState(AiStateId::Attack)));
    EXPECT_THAT(world.completedLinks(), Contains(LinkKind::WallJump));
    EXPECT_EQ(world.count(linkEvent(LinkPhase::Missed)), 0U);
}

TEST(MidAirLinks, AFallGoesStraightDownADeepShaftPastItsLedges) {
    RoomDef room = makeShaft(5, 60);
    for (int y = 6; y < 56; y += 4) room.terrain.set(y % 8 == 2 ? 6 : 10, y, Tile::Solid);
    const NavMesh mesh{std::make_shared<const Terrain>(room.terrain), makeAgentParams(makeJumper({}), {})};
    EXPECT_TRUE(
        std::ranges::any_of(mesh.links(), [](const NavLink& link) { return link.start.y > 59 && link.landing.y < 2; }));
}

TEST(MidAirLinks, WhyNotOffersThemAsAlternatives) {
    const RoomDef room = makeShaft(3, 6);
    const EnemyDef enemy = makeJumper({});
    const GameDef game;
    const RouteDiagnosis diagnosis = diagnoseRoute({room, {}, enemy, game, {2, 1}, {14, 6}}, Terrain{room.terrain});
    EXPECT_EQ(diagnosis.changes.at(0).kind, RouteFixKind::JumpHeight);
    EXPECT_THAT(formatFixesAsSetOptions(diagnosis.alternatives, enemy),
                testing::ElementsAre("imp.move.air_jumps=1", "imp.move.wall_jump=[6,3]"));
}

TEST(RouteExistence, AgreesWithAWholeBake) {
    std::array<int, 2> answers{};
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Random random = Random::fromSeedAndStream(seed, 7);
        const auto terrain = std::make_shared<const Terrain>(seed % 2 == 0 ? randomTerrain(random, 50, 30)
                                                                           : randomTerrainWithWalls(random, 50, 30));
        const NavMesh mesh{terrain, makeAgentParams(makeJumper({.airJumps = seed % 3 == 0 ? 1 : 0,
                                                                .airJumpHeight = 1.5,
                                                                .wallJump = Vec2{8, 2} * (seed % 5 == 0 ? 1 : 0)}),
                                                    {})};
        for (int pair = 0; pair < 6; ++pair) {
            const Vec2 from{random.between(0, 50), random.between(0, 30)};
            const Vec2 to{random.between(0, 50), random.between(0, 30)};
            const bool hasRoute = std::holds_alternative<Route>(findRoute(mesh, from, to));
            EXPECT_EQ(hasGroundRoute(*terrain, mesh.profile(), from, to), hasRoute)
                << "seed " << seed << ", pair " << pair;
            ++answers[hasRoute ? 1 : 0];
        }
    }
    EXPECT_GT(std::ranges::min(answers), 40);
}

TEST(AirAndCrawlAnswers, EveryPortalAndDropIsVerified) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Random random = Random::fromSeedAndStream(seed, 8);
        const NavWorld navWorld{std::make_shared<const Terrain>(randomTerrain(random, 40, 22))};
        EnemyDef enemy;
        enemy.body.size = seed == 0 ? Vec2{1, 1} : Vec2{random.between(0.4, 1.6), random.between(0.4, 1.6)};
        const AgentParams profile = makeAgentParams(enemy, {});
        for (const LinkVerificationResult& result :
             {verifyLinks(*navWorld.airMesh(profile.size), profile), verifyLinks(*navWorld.crawlMesh(profile))}) {
            EXPECT_GT(result.links, 10U);
            EXPECT_EQ(result.missedLandings.size(), 0U) << "seed " << seed;
        }
    }
}

TEST(AirAndCrawlAnswers, WhyNotNamesTheGapAndTheOpenAir) {
    const RoomDef room = roomFromGrid(R"(
        ###########
        #....#....#
        #....#....#
        #....#....#
        #....#....#
        #.........#
        ###########)");
    const GameDef game;
    EnemyDef enemy{.id = "imp", .body = {.size = {1.2, 1.2}}};
    const auto why = [&](LocomotionKind kind, Vec2 to) {
        enemy.move.kind = kind;
        return describeDiagnosis(diagnoseRoute({room, {}, enemy, game, {2.5, 1}, to}, Terrain{room.terrain}), room);
    };
    EXPECT_EQ(why(LocomotionKind::Air, {8, 3}), "a gap 1.0 high, the body is 1.2");
    EXPECT_EQ(why(LocomotionKind::Crawl, {8, 1}), "a gap 1.0 high, the body is 1.2");
    EXPECT_EQ(why(LocomotionKind::Air, {5.5, 3}), "5.5,3 is inside a wall");
    enemy.body.size = {0.3, 0.3};
    EXPECT_EQ(why(LocomotionKind::Crawl, {8, 3.5}), "8,3.5 is in the open, with nothing to cling to");
}

TEST(Prebake, LeavesNoBakeForATickInWhichAnEnemyIsSlowed) {
    const auto bakesInTicks = [](bool prebakes) {
        TestWorld world{makeShaft(3, 6),
                        [](Data& data) {
                            data.player.abilities[0].params.payload.status = {.kind = StatusKind::Slow,
                                                                              .strength = 0.4};
                        },
                        {.spawns = {{.id = "hunter", .at = {3, 1}}}, .playerAt = Vec2{2, 1}, .god = true}};
        if (prebakes) prebakeNavMeshes(world.simulation().content(), {"hunter"}, {}, [] { return false; });
        world.run(1);
        const std::size_t before = world.simulation().atlas().bakeCount();
        world.tap({Button::Attack});
        world.run(20);
        world.movePlayer({8, 1});
        world.runSeconds(2);
        EXPECT_GT(world.count(anyEvent<StatusApplied>()), 0U);
        return world.simulation().atlas().bakeCount() - before;
    };
    EXPECT_EQ(bakesInTicks(false), 1U);
    EXPECT_EQ(bakesInTicks(true), 0U);
}

} // namespace
} // namespace ledgehound::mid_air_links_test
