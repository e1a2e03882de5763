#include "support/air_and_crawl.hpp"
#include "support/allocations.hpp"
#include "support/chase.hpp"
#include "support/random_room.hpp"

namespace ledgehound::crawl_mesh_test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

DataTweak crawling() {
    return simpleChaserTweak([](EnemyDef& def) {
        def.move = {.kind = LocomotionKind::Crawl, .runSpeed = 4};
        def.body.size = {0.7, 0.7};
    });
}

bool onCeiling(const TestWorld& world) { return world.enemy().agent.followState.segment.surfaceNormal.y < -0.9; }

constexpr std::string_view spikedHall = R"(
    ##############
    #............#
    #............#
    #............#
    #.h.......P..#
    ####^^^^^#####
    ##############)";

TEST(Crawl, ClimbsOverAWall) {
    TestWorld world{R"(
        .....#.....
        ....###....
        .h...#../P.
        ###########)",
                    crawling()};
    EXPECT_TRUE(enemyReachesPlayer(world));
}

TEST(Crawl, CrossesSpikesByTheCeilingAndDrops) {
    TestWorld world{spikedHall, crawling()};
    ASSERT_TRUE(world.runUntil([&] { return onCeiling(world); }));
    const std::size_t before = allocationCount();
    for (int tick = 0; tick < 60; ++tick) world.simulation().step({});
    EXPECT_EQ(allocationCount(), before);
    ASSERT_TRUE(enemyReachesPlayer(world));
    EXPECT_EQ(world.count(linkEvent(LinkPhase::Start)), 1U);
}

TEST(Crawl, TakesTheShorterWayRound) {
    TestWorld world{R"(
        ##############
        #............#
        #...h........#
        #..########..#
        #............#
        #...P........#
        ##############)",
                    crawling()};
    EXPECT_TRUE(world.runUntil([&] { return world.enemyPosition().x < 3; }, 60));
    EXPECT_TRUE(enemyReachesPlayer(world));
}

TEST(Crawl, DropsThroughAOneWayPlatform) {
    TestWorld world{"..h....\n.===...\n.......\n.......\n.....P.\n#######", crawling()};
    ASSERT_TRUE(enemyReachesPlayer(world));
    EXPECT_THAT(world.completedLinks(), ElementsAre(LinkKind::Drop));
}

TEST(Crawl, SaysSoAndWaitsWhenNoSurfaceLeadsOn) {
    TestWorld world{".h.......P.\n###.....###", crawling()};
    world.runSeconds(4);
    EXPECT_EQ(world.count(anyEvent<PathFailed>()), 1U);
    EXPECT_NEAR(world.enemyPosition().x, 3.35, 0.01);
    EXPECT_TRUE(world.enemy().agent.clinging());
}

TEST(Crawl, FallsWhenKnockedOffAndTakesHoldAgain) {
    TestWorld world{"#########\n#.......#\n#..P....#\n#..#....#\n#..#....#\n#..#....#\n#########",
                    tweakEnemy("crawler", [](EnemyDef& def) {
                        def.brain.rest = RestBehavior::Idle;
                        def.senses.chaseRadius = 0.1;
                        def.body.contactDamageSpec.damage = 0;
                    })};
    world.spawn("crawler", {4.4, 3.6});
    world.run(20);
    ASSERT_NEAR(world.enemyPosition().y, 3.6, 0.01);
    world.tap({Button::Right, Button::Attack});
    ASSERT_TRUE(world.runUntil([&] { return !world.enemy().agent.clinging(); }, 60));
    ASSERT_TRUE(world.runUntil([&] { return world.enemy().agent.clinging(); }));
    EXPECT_NEAR(world.enemyPosition().y, 1, 0.01);
}

TEST(Crawl, PatrolsRoundItsOutline) {
    TestWorld world{"..............P\n..............#\n.######........\n...............",
                    tweakEnemy("crawler", [](EnemyDef& def) { def.brain.patrolDistance = 6; })};
    world.spawn("crawler", {4, 2});
    for (const double side : {-1, 1})
        EXPECT_TRUE(world.runUntil([&] { return onCeiling(world) && (world.enemyPosition().x - 4) * side > 1; }));
    EXPECT_THAT(world.eventTicks(anyEvent<PathFailed>()), IsEmpty());
}

TEST(Crawl, FollowsEveryRouteThatItFindsInTheTimeThatItGives) {
    int crawled = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        Random random{seed};
        TerrainDef def = randomTerrain(random, 30, 16);
        addRandomTriangles(def, random, seed % 2 == 0 ? 0 : 10);
        const NavWorld navWorld{std::make_shared<const Terrain>(def)};
        EnemyDef enemy;
        enemy.body.size = seed % 4 == 0 ? Vec2{1, 1} : Vec2{random.between(0.4, 1.6), random.between(0.4, 1.6)};
        const AgentParams profile = makeAgentParams(enemy, testData().game);
        const CrawlMesh& mesh = *navWorld.crawlMesh(profile);
        const auto anywhere = [&] {
            const auto [a, b] = mesh.endpoints(mesh.edges()[random.next() % mesh.edges().size()]);
            return lerp(a, b, random.nextDouble());
        };
        for (int pair = 0; pair < 30; ++pair) {
            const Vec2 from = anywhere();
            const Vec2 to = anywhere();
            const auto waypointPath = findRoute(mesh, from, to);
            if (!waypointPath) continue;
            EXPECT_TRUE(agentReachesGoal(navWorld, profile, LocomotionKind::Crawl, from, to,
                                         1.2 * waypointPath->seconds + 0.5));
            ++crawled;
        }
    }
    EXPECT_GT(crawled, 200);
}

} // namespace
} // namespace ledgehound::crawl_mesh_test
