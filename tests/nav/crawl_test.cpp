#include "support/allocations.hpp"
#include "support/chase.hpp"
#include "support/random_room.hpp"
#include "support/voyage.hpp"

namespace ledgehound::crawl_test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Tweak crawling() {
    return chaser([](EnemyDef& def) {
        def.move = {.kind = Locomotion::Crawl, .runSpeed = 4};
        def.body.size = {0.7, 0.7};
    });
}

bool onCeiling(const Stage& stage) { return stage.enemy().agent.itinerary.leg.up.y < -0.9; }

constexpr std::string_view spikedHall = R"(
    ##############
    #............#
    #............#
    #............#
    #.h.......P..#
    ####^^^^^#####
    ##############)";

TEST(Crawl, ClimbsOverAWall) {
    Stage stage{R"(
        .....#.....
        ....###....
        .h...#../P.
        ###########)",
                crawling()};
    EXPECT_TRUE(arrives(stage));
}

TEST(Crawl, CrossesSpikesByTheCeilingAndDrops) {
    Stage stage{spikedHall, crawling()};
    ASSERT_TRUE(stage.runUntil([&] { return onCeiling(stage); }));
    const std::size_t before = allocationCount();
    for (int tick = 0; tick < 60; ++tick) stage.simulation().step({});
    EXPECT_EQ(allocationCount(), before);
    ASSERT_TRUE(arrives(stage));
    EXPECT_EQ(stage.count(linkPart(LinkPart::Start)), 1U);
}

TEST(Crawl, TakesTheShorterWayRound) {
    Stage stage{R"(
        ##############
        #............#
        #...h........#
        #..########..#
        #............#
        #...P........#
        ##############)",
                crawling()};
    EXPECT_TRUE(stage.runUntil([&] { return stage.enemyAt().x < 3; }, 60));
    EXPECT_TRUE(arrives(stage));
}

TEST(Crawl, DropsThroughAOneWayPlatform) {
    Stage stage{"..h....\n.===...\n.......\n.......\n.....P.\n#######", crawling()};
    ASSERT_TRUE(arrives(stage));
    EXPECT_THAT(stage.linksTaken(), ElementsAre(LinkKind::Drop));
}

TEST(Crawl, SaysSoAndWaitsWhenNoSurfaceLeadsOn) {
    Stage stage{".h.......P.\n###.....###", crawling()};
    stage.runSeconds(4);
    EXPECT_EQ(stage.count(any<PathFailed>()), 1U);
    EXPECT_NEAR(stage.enemyAt().x, 3.35, 0.01);
    EXPECT_TRUE(stage.enemy().agent.clinging());
}

TEST(Crawl, FallsWhenKnockedOffAndTakesHoldAgain) {
    Stage stage{"#########\n#.......#\n#..P....#\n#..#....#\n#..#....#\n#..#....#\n#########",
                tweak("crawler", [](EnemyDef& def) {
                    def.brain.rest = Rest::Idle;
                    def.senses.chaseRadius = 0.1;
                    def.body.contact.damage = 0;
                })};
    stage.spawn("crawler", {4.4, 3.6});
    stage.run(20);
    ASSERT_NEAR(stage.enemyAt().y, 3.6, 0.01);
    stage.tap({Button::Right, Button::Attack});
    ASSERT_TRUE(stage.runUntil([&] { return !stage.enemy().agent.clinging(); }, 60));
    ASSERT_TRUE(stage.runUntil([&] { return stage.enemy().agent.clinging(); }));
    EXPECT_NEAR(stage.enemyAt().y, 1, 0.01);
}

TEST(Crawl, PatrolsRoundItsOutline) {
    Stage stage{"..............P\n..............#\n.######........\n...............",
                tweak("crawler", [](EnemyDef& def) { def.brain.patrolDistance = 6; })};
    stage.spawn("crawler", {4, 2});
    for (const double side : {-1, 1})
        EXPECT_TRUE(stage.runUntil([&] { return onCeiling(stage) && (stage.enemyAt().x - 4) * side > 1; }));
    EXPECT_THAT(stage.ticksOf(any<PathFailed>()), IsEmpty());
}

TEST(Crawl, FollowsEveryRouteThatItFindsInTheTimeThatItGives) {
    int crawled = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        Random random{seed};
        TerrainDef def = randomTerrain(random, 30, 16);
        addRocks(def, random, seed % 2 == 0 ? 0 : 10);
        const Atlas atlas{std::make_shared<const Terrain>(def)};
        EnemyDef enemy;
        enemy.body.size = seed % 4 == 0 ? Vec2{1, 1} : Vec2{random.between(0.4, 1.6), random.between(0.4, 1.6)};
        const Profile profile = profileOf(enemy, testData().game);
        const CrawlMesh& mesh = *atlas.crawlMesh(profile);
        const auto anywhere = [&] {
            const auto [a, b] = mesh.endsOf(mesh.strands()[random.next() % mesh.strands().size()]);
            return lerp(a, b, random.unit());
        };
        for (int pair = 0; pair < 30; ++pair) {
            const Vec2 from = anywhere();
            const Vec2 to = anywhere();
            const auto route = findRoute(mesh, from, to);
            const Voyage* voyage = std::get_if<Voyage>(&route);
            if (voyage == nullptr) continue;
            EXPECT_TRUE(travels(atlas, profile, Locomotion::Crawl, from, to, 1.2 * voyage->seconds + 0.5));
            ++crawled;
        }
    }
    EXPECT_GT(crawled, 200);
}

} // namespace
} // namespace ledgehound::crawl_test
