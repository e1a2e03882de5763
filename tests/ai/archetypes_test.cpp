#include "support/stage.hpp"

#include <ledgehound/io/room_file.hpp>
#include <ledgehound/nav/route.hpp>

namespace ledgehound::archetypes_test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::string_view plain = R"(
    ............................................................
    ............................................................
    ............................................................
    ............................................................
    .P..........................................................
    ############################################################)";

const EventTest playerHurt = of(playerId, any<Damaged>());

TEST(Walker, CatchesAPlayerWhoWalksButNotOneWhoRuns) {
    for (const bool runs : {false, true}) {
        Stage stage{plain};
        stage.spawn("walker", {10, 1}, Facing::Right);
        stage.movePlayer({12, 1});
        stage.hold(runs ? Buttons{Button::Right, Button::Run} : Buttons{Button::Right});
        EXPECT_EQ(stage.runUntil(entered(StateId::Attack), ticksIn(7)), !runs);
    }
}

TEST(Walker, LandsItsHitHalfWayThroughTheSwing) {
    Stage stage{plain};
    stage.spawn("walker", {3.5, 1});
    ASSERT_TRUE(stage.runUntil(attackPart(AttackPart::Done)));
    const Tick middle = (stage.ticksOf(attackPart(AttackPart::Windup))[0] + stage.now() - 1) / 2;
    EXPECT_THAT(stage.ticksOf(playerHurt), ElementsAre(middle));
    EXPECT_EQ(stage.player().vitals.hp, testData().player.health.hp - 1);
}

TEST(Walker, CrossesTileSeamsAtAnEvenPace) {
    Stage stage{plain};
    stage.spawn("walker", {30, 1});
    stage.run(10);
    for (int tick = 0; tick < 120; ++tick) {
        stage.run(1);
        ASSERT_NEAR(stage.enemy().previous.x - stage.enemyAt().x, 2 * tickSeconds, 1e-9);
        ASSERT_NEAR(stage.enemyAt().y, 1, 1e-9);
    }
}

Range heightsOver(Stage& stage, double seconds) {
    Range heights{stage.enemyAt().y, stage.enemyAt().y};
    for (Tick tick = 0; tick < ticksIn(seconds); ++tick) {
        stage.run(1);
        heights = heights.including(stage.enemyAt().y);
    }
    return heights;
}

TEST(Flyer, BobsAboutItsHome) {
    Stage stage{plain};
    stage.spawn("flyer", {30, 3});
    const Range heights = heightsOver(stage, 20);
    EXPECT_NEAR(heights.min, 2.5, 0.1);
    EXPECT_NEAR(heights.max, 3.5, 0.1);
}

TEST(Flyer, HurtsByTouchAgainAndAgain) {
    Stage stage{plain};
    stage.spawn("flyer", {4, 3});
    stage.runSeconds(6);
    EXPECT_GE(stage.count(playerHurt), 3U);
}

TEST(Flyer, ComesHomeFromItsLeashAndBobsThere) {
    Stage stage{plain};
    stage.spawn("flyer", {30, 3});
    ASSERT_TRUE(stage.runUntil([&] {
        stage.movePlayer({stage.enemyAt().x + 3, 1});
        return stage.enemy().mind.state == StateId::Return;
    }));
    ASSERT_TRUE(stage.runUntil(because(Reason::Home)));
    stage.runSeconds(4);
    const Range heights = heightsOver(stage, 4);
    EXPECT_NEAR(stage.enemyAt().x, 30, 0.3);
    EXPECT_NEAR(heights.middle(), 3, 0.3);
    EXPECT_NEAR(heights.size(), 1, 0.1);
}

TEST(Shooter, WindsUpShootsAndHoldsItsPost) {
    Stage stage{plain};
    stage.spawn("shooter", {4.5, 1});
    ASSERT_TRUE(stage.runUntil(attackPart(AttackPart::Windup)));
    stage.run(ticksIn(0.6) - 1);
    EXPECT_THAT(stage.state().projectiles, IsEmpty());
    stage.run(1);
    ASSERT_EQ(stage.state().projectiles.size(), 1U);
    EXPECT_NEAR(length(stage.state().projectiles[0].velocity), 4, 1e-9);
    ASSERT_TRUE(stage.runUntil(playerHurt));
    EXPECT_EQ(stage.all<Damaged>(playerId)[0].source, firstEnemy);
    stage.movePlayer({1.5, 1});
    ASSERT_TRUE(stage.runUntil(attackPart(AttackPart::Windup)));
    EXPECT_EQ(stage.now() - 1 - stage.ticksOf(attackPart(AttackPart::Done))[0], ticksIn(2));
    EXPECT_EQ(stage.enemyAt().x, 4.5);
}

constexpr std::string_view walledOff = R"(
    ...#...
    ...#...
    ..P#s..
    #######)";

TEST(Shooter, NeedsSight) {
    Stage stage{walledOff};
    stage.runSeconds(3);
    EXPECT_THAT(stage.transitions(), IsEmpty());
}

TEST(Shot, NeverPassesTerrainAtAnySpeedOrFromAMuzzleInAWall) {
    for (const double speed : {4.0, 1000.0})
        for (const double muzzle : {0.2, 1.0, 1.8}) {
            Stage stage{walledOff, tweak("shooter", [=](EnemyDef& def) {
                            def.senses.sightBlockers = {};
                            def.abilities[0].technique.speed = speed;
                            def.abilities[0].technique.hitOffset.x = muzzle;
                        })};
            // By itself it would hold its fire.
            stage.apply(TakeControl{firstEnemy});
            stage.tap({Button::Attack});
            ASSERT_TRUE(stage.runUntil(any<ShotEnded>()));
            EXPECT_NEAR(stage.all<ShotEnded>()[0].at.x, 4, 0.01);
            EXPECT_EQ(stage.count(playerHurt), 0U);
        }
}

TEST(Shot, HitsAtAnySpeedAndEndsOfOldAgeOtherwise) {
    Stage fast{plain, tweak("shooter", [](EnemyDef& def) { def.abilities[0].technique.speed = 1000; })};
    fast.spawn("shooter", {4.5, 1});
    EXPECT_TRUE(fast.runUntil(playerHurt, 60));

    Stage dodged{plain, tweak("shooter", [](EnemyDef& def) { def.abilities[0].technique.hitOffset.y = -0.05; })};
    dodged.spawn("shooter", {30, 1});
    dodged.movePlayer({27, 1});
    ASSERT_TRUE(dodged.runUntil(attackPart(AttackPart::Active)));
    const Tick firedAt = dodged.now();
    dodged.movePlayer({50, 1});
    ASSERT_TRUE(dodged.runUntil(any<ShotEnded>()));
    EXPECT_EQ(dodged.now() - firedAt, ticksIn(3));
}

TEST(Guard, ChargesWhereItTelegraphedThenRestsAndGoesBack) {
    Stage stage{plain};
    stage.spawn("guard", {30, 1});
    stage.movePlayer({28.2, 1});
    ASSERT_TRUE(stage.runUntil(attackPart(AttackPart::Windup)));
    stage.movePlayer({40, 1});
    ASSERT_TRUE(stage.runUntil(because(Reason::DashDone)));
    EXPECT_NEAR(stage.enemyAt().x, 27, 0.03);
    stage.runSeconds(3);
    EXPECT_NEAR(stage.enemyAt().x, 30, 0.2);
    EXPECT_THAT(stage.transitions(), ElementsAre("Idle -inChaseZone-> Chase", "Chase -dashDone-> Idle"));
}

TEST(Guard, ChargesAgainOnlyOnceItHasCooledDown) {
    Stage stage{"..Pg....\n########"};
    stage.makeGod();
    ASSERT_TRUE(stage.runUntil(because(Reason::DashDone)));
    const Tick restedAt = stage.now();
    ASSERT_TRUE(stage.runUntil([&] {
        stage.movePlayer({std::max(0.4, stage.enemyAt().x - 1.5), 1});
        return stage.enemy().mind.state == StateId::Chase;
    }));
    EXPECT_NEAR(stage.now() - restedAt, ticksIn(2.5), 1);
}

TEST(Guard, StopsAtALedge) {
    Stage stage{"....g.P...\n######.###"};
    stage.movePlayer({6.2, 1});
    ASSERT_TRUE(stage.runUntil(attackPart(AttackPart::Done)));
    EXPECT_THAT(stage.enemyAt().x, testing::AllOf(testing::Gt(5.4), testing::Le(6.001)));
    EXPECT_TRUE(stage.enemy().body.grounded());
}

TEST(Guard, HurtsButNeverPushesThePlayerIntoAWall) {
    Stage stage{"#.......\n#Pg.....\n########"};
    for (int tick = 0; tick < 150; ++tick) {
        stage.run(1);
        ASSERT_TRUE(stage.simulation().atlas().terrain().fits(stage.player().body.box())) << tick;
    }
    EXPECT_EQ(stage.count(playerHurt), 1U);
    EXPECT_LT(stage.ticksOf(attackPart(AttackPart::Recovery))[0] - stage.ticksOf(attackPart(AttackPart::Active))[0],
              20);
}

/// The attacks that a hunter chooses, when all three are always eligible together.
std::vector<std::string> choicesUnder(Selection mode, std::size_t count) {
    Stage stage{".P.h..\n######", tweak("hunter", [=](EnemyDef& def) {
                    def.brain.selection = mode;
                    for (AbilityDef& ability : def.abilities)
                        ability.technique = {.trigger = {.radius = 5}, .windup = 0, .recovery = 0, .cooldown = 0};
                })};
    stage.makeGod();
    for (std::size_t attack = 0; attack < count; ++attack) stage.runUntil(entered(StateId::Attack));
    return stage.attacksBegun();
}

TEST(Hunter, VariesItsAttacksByWeightAndNotByPriority) {
    const std::vector<std::string> weighted = choicesUnder(Selection::Weighted, 1200);
    EXPECT_NEAR(static_cast<double>(std::ranges::count(weighted, "bite")), 600, 60);
    EXPECT_NEAR(static_cast<double>(std::ranges::count(weighted, "pounce")), 400, 60);
    EXPECT_NEAR(static_cast<double>(std::ranges::count(weighted, "spit")), 200, 60);
    EXPECT_EQ(choicesUnder(Selection::Priority, 20), std::vector<std::string>(20, "bite"));
}

TEST(Hunter, UsesAllThreeAttacksInAFight) {
    Stage stage{plain};
    stage.makeGod();
    stage.movePlayer({30, 1});
    stage.spawn("hunter", {38, 1});
    stage.runSeconds(20);
    EXPECT_THAT(stage.attacksBegun(), testing::IsSupersetOf({"bite", "pounce", "spit"}));
}

RoomDef testRoom() {
    Diagnostics diagnostics;
    return loadRoom("test_room", {}, diagnostics).value();
}

TEST(TestRoom, TheHunterCrossesTheCourseAttacksAndGoesBackToItsPatrol) {
    Stage stage{testRoom()};
    const ActorId hunter = stage.state().enemies.back().id;
    const Vec2 start = stage.playerAt();
    stage.makeGod();
    stage.movePlayer({73, 6});
    ASSERT_TRUE(stage.runUntil(of(hunter, entered(StateId::Approach))));
    stage.movePlayer({67, 3});
    ASSERT_TRUE(stage.runUntil(of(hunter, entered(StateId::Attack))));
    ASSERT_TRUE(stage.runUntil(of(hunter, because(Reason::AttackDone))));

    stage.movePlayer({60, 3});
    ASSERT_TRUE(stage.runUntil(of(hunter, entered(StateId::Attack))));
    EXPECT_THAT(stage.linksTaken(hunter), testing::IsSupersetOf({LinkKind::Jump, LinkKind::Fall}));

    stage.movePlayer(start);
    ASSERT_TRUE(stage.runUntil(of(hunter, entered(StateId::Patrol))));
    for (const Vec2 point : stage.simulation().patrolOf(stage.enemy(hunter)))
        EXPECT_TRUE(stage.runUntil([&] { return distance(stage.enemyAt(hunter), point) < 0.1; }));
    EXPECT_THAT(stage.all<Damaged>(hunter), IsEmpty());
    EXPECT_EQ(stage.count(linkPart(LinkPart::Missed)), 0U);
}

TEST(TestRoom, NoEnemyComesToHarmOrVanishesWhileThePlayerIsFarOff) {
    Stage stage{testRoom()};
    const std::size_t placed = stage.state().enemies.size();
    stage.runSeconds(30);
    EXPECT_EQ(stage.state().enemies.size(), placed);
    EXPECT_EQ(stage.count(any<Damaged>()), 0U);
    EXPECT_EQ(stage.count(any<PathFailed>()), 0U);
}

TEST(TestRoom, ThePlayerCanCrossItBothWays) {
    const Content content{testData(), testRoom()};
    const auto mesh = content.atlas().mesh(profileOf(content.data().player, content.data().game));
    const Vec2 start = playerStartOf(content);
    const Vec2 end{content.atlas().terrain().size().x - 2, 4};
    EXPECT_TRUE(std::holds_alternative<Route>(findRoute(*mesh, start, end)));
    EXPECT_TRUE(std::holds_alternative<Route>(findRoute(*mesh, end, start)));
}

} // namespace
} // namespace ledgehound::archetypes_test
