#include "support/stage.hpp"

namespace ledgehound::player_test {
namespace {

using enum Button;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::string_view field = R"(
    ..............................
    ..............................
    ..............................
    ..............................
    ..P...........................
    ##############################)";

constexpr std::string_view ledge = R"(
    ..P.......
    ###.......
    ###.......
    ###.......
    ##########)";

/// Walkers become harmless posts with plenty of hp.
void dummies(Data& data) {
    EnemyDef& walker = enemyIn(data, "walker");
    walker.senses = {.chaseRadius = 0};
    walker.brain.rest = Rest::Idle;
    walker.health.hp = 10;
}

double highestIn(Stage& stage, Tick ticks) {
    double highest = stage.playerAt().y;
    for (Tick tick = 0; tick < ticks; ++tick) {
        stage.run(1);
        highest = std::max(highest, stage.playerAt().y);
    }
    return highest;
}

TEST(Player, WalksAndRuns) {
    Stage stage{field};
    stage.hold({Right}).run(20);
    EXPECT_DOUBLE_EQ(stage.player().body.velocity.x, 2.7);
    stage.hold({Right, Button::Run}).run(20);
    EXPECT_DOUBLE_EQ(stage.player().body.velocity.x, 6);
    stage.hold({Left}).run(1);
    EXPECT_EQ(stage.player().facing, Facing::Left);
}

TEST(Player, JumpsAsHighAsTheButtonIsHeldAndOncePerPress) {
    Stage stage{field};
    EXPECT_NEAR(highestIn(stage.hold({Jump}), 120), 1 + 3.4, 0.01);
    EXPECT_EQ(stage.count(feat(Feat::Jump)), 1U);
    stage.hold({}).run(1);
    stage.tap({Jump});
    EXPECT_LT(highestIn(stage, 60), 2.2);
}

TEST(Player, CanStillJumpJustAfterALedge) {
    for (const Tick late : {5, 7}) {
        Stage stage{ledge};
        ASSERT_TRUE(stage.hold({Right}).runUntil([&] { return !stage.player().body.grounded(); }));
        stage.run(late);
        stage.tap({Jump});
        EXPECT_EQ(stage.count(feat(Feat::Jump)), late == 5 ? 1U : 0U);
    }
}

TEST(Player, RemembersAJumpPressedJustBeforeLanding) {
    for (const double height : {1.8, 3.5}) {
        Stage stage{field};
        stage.movePlayer({5, 4.9});
        ASSERT_TRUE(stage.runUntil([&] { return stage.playerAt().y < height; }));
        stage.hold({Jump}).run(30);
        EXPECT_EQ(stage.count(feat(Feat::Jump)), height < 2 ? 1U : 0U);
    }
}

TEST(Player, SlipsRoundACornerThatItsHeadClips) {
    Stage stage{"......\n###...\n......\n.P....\n######"};
    stage.movePlayer({3.2, 1});
    EXPECT_GT(highestIn(stage.hold({Jump}), 60), 4);
}

TEST(Player, CoyoteTimeEndsAtItsLastTick) {
    const Tick grace = ticksIn(testData().player.move.coyoteTime);
    for (const Tick late : {grace, grace + 1}) {
        Stage stage{ledge};
        ASSERT_TRUE(stage.hold({Right}).runUntil([&] { return !stage.player().body.grounded(); }));
        // The tick that has just run was the last to begin on the ground.
        stage.run(late - 1);
        stage.tap({Jump});
        EXPECT_EQ(stage.count(feat(Feat::Jump)), late == grace ? 1U : 0U);
    }
}

TEST(Player, TheJumpBufferEndsAtItsLastTick) {
    Stage fall{field};
    fall.movePlayer({5, 4.9});
    ASSERT_TRUE(fall.runUntil(feat(Feat::Land)));
    const Tick buffer = ticksIn(testData().player.move.jumpBuffer);
    for (const Tick early : {buffer, buffer + 1}) {
        Stage stage{field};
        stage.movePlayer({5, 4.9});
        stage.run(fall.now() - early);
        stage.hold({Jump}).run(30);
        EXPECT_EQ(stage.ticksOf(feat(Feat::Jump)), early == buffer ? std::vector{fall.now()} : std::vector<Tick>{});
    }
}

TEST(Player, TheCornerNudgeEndsAtItsReachAndActsInTheTickThatTheHeadMeetsIt) {
    const PlayerDef& def = testData().player;
    for (const double beyond : {0.0, 0.01}) {
        Stage stage{"......\n###...\n......\n.P....\n######"};
        const double clear = 3 + def.size.x / 2;
        const double start = clear - def.move.cornerNudge - beyond;
        stage.movePlayer({start, 1});
        ASSERT_TRUE(stage.hold({Jump}).runUntil([&] { return stage.playerAt().y + def.size.y > 3 - 1e-3; }));
        EXPECT_NEAR(stage.playerAt().x, beyond == 0 ? clear : start, 1e-3);
        EXPECT_EQ(stage.player().body.velocity.y > 0, beyond == 0);
    }
}

TEST(Player, DashesItsDistanceAndOnlyOnceInTheAir) {
    Stage stage{field, [](Data& data) { data.player.dash.cooldown = 0; }};
    stage.tap({Dash});
    stage.run(30);
    EXPECT_NEAR(stage.playerAt().x, 2.5 + 16 * secondsIn(ticksIn(0.18)), 0.01);

    stage.movePlayer({10, 4});
    stage.tap({Dash});
    stage.run(10);
    EXPECT_NEAR(stage.playerAt().y, 4, 1e-9);
    stage.run(2);
    stage.tap({Dash});
    EXPECT_EQ(stage.count(feat(Feat::Dash)), 2U);
}

TEST(Player, DropsThroughOnePlatformAndDropsNobodyElse) {
    Stage stage{".P..w.\n======\n======\n......\n######", dummies};
    stage.hold({Down, Jump}).run(90);
    EXPECT_NEAR(stage.playerAt().y, 3, 1e-6);
    EXPECT_NEAR(stage.enemyAt().y, 4, 1e-6);
}

TEST(Player, ClimbsALadderUpAndDownAndJumpsOffIt) {
    Stage stage{".....\n##H##\n..H..\n..H..\n.PH..\n#####"};
    stage.movePlayer({2.1, 1});
    stage.hold({Up}).run(30);
    stage.hold({}).run(30);
    EXPECT_TRUE(stage.player().body.climbing());
    EXPECT_NEAR(stage.playerAt().y, 3, 0.2);
    stage.hold({Up}).run(60);
    EXPECT_TRUE(stage.player().body.grounded());
    EXPECT_NEAR(stage.playerAt().y, 5, 1e-6);
    stage.hold({Down}).run(90);
    EXPECT_TRUE(stage.player().body.grounded());
    EXPECT_NEAR(stage.playerAt().y, 1, 1e-6);
    stage.hold({Up}).run(10);
    stage.tap({Jump});
    EXPECT_EQ(stage.player().body.footing, Footing::Air);
}

TEST(Player, ChainsThreeSlashesThatEachHitOnce) {
    Stage stage{field, dummies};
    stage.spawn("walker", {3.6, 1});
    for (int press = 0; press < 3; ++press) {
        stage.tap({Attack});
        stage.run(14);
    }
    EXPECT_TRUE(stage.runUntil([&] { return stage.enemyAt().x > 5; }, 15));
    EXPECT_EQ(stage.enemy().vitals.hp, 7);
    stage.runSeconds(1);
    stage.tap({Attack});
    stage.runSeconds(1);
    stage.tap({Attack});
    EXPECT_THAT(stage.attacksBegun(playerId), ElementsAre("slash", "backslash", "finisher", "slash", "slash"));
}

void strikeDownFrom(Stage& stage, Vec2 feet) {
    stage.movePlayer(feet);
    stage.tap({Down, Attack});
    EXPECT_GT(highestIn(stage, 30), feet.y + 2);
    EXPECT_THAT(stage.all<Damaged>(playerId), IsEmpty());
}

TEST(Player, BouncesOffAnEnemySpikesOrAShotWithADownStrike) {
    Stage enemy{field, dummies};
    enemy.spawn("walker", {8, 1});
    strikeDownFrom(enemy, {8, 2.6});
    EXPECT_EQ(enemy.enemy().vitals.hp, 9);

    Stage spikes{"......\n......\n.P.^..\n######"};
    strikeDownFrom(spikes, {3.5, 2.4});

    Stage shot{field};
    shot.spawn("shooter", {5.8, 1});
    ASSERT_TRUE(shot.runUntil(attackPart(AttackPart::Active)));
    strikeDownFrom(shot, {4.5, 2.3});
    EXPECT_THAT(shot.state().projectiles, IsEmpty());
}

TEST(Player, IsStoppedByABodyAndBouncesOnItsHead) {
    Stage stage{field, dummies};
    stage.spawn("walker", {6, 1});
    stage.hold({Right, Button::Run}).run(60);
    stage.tap({Dash});
    stage.run(30);
    EXPECT_NEAR(stage.playerAt().x, 6 - 0.45 - 0.35, 1e-3);
    stage.hold({}).movePlayer({6, 3});
    ASSERT_TRUE(stage.runUntil(feat(Feat::Bounce), 30));
    EXPECT_NEAR(highestIn(stage, 25), 1.7 + 1.2, 0.02);
}

TEST(Player, IsNeitherBlockedNorHurtByACorpse) {
    Stage stage{field, [](Data& data) {
                    dummies(data);
                    enemyIn(data, "walker").health = {.hp = 1, .corpseTime = 5};
                    enemyIn(data, "walker").body.contact.damage = 1;
                }};
    stage.spawn("walker", {4, 1});
    stage.tap({Attack});
    ASSERT_TRUE(stage.runUntil(any<Died>()));
    stage.hold({Right, Button::Run}).run(60);
    EXPECT_GT(stage.playerAt().x, stage.enemyAt().x + 2);
    EXPECT_THAT(stage.all<Damaged>(playerId), IsEmpty());
}

TEST(Player, TakesOneHitAtATimeFromACrowd) {
    Stage stage{field};
    for (int flyer = 0; flyer < 8; ++flyer) stage.spawn("flyer", {2.5, 1.2});
    stage.runSeconds(4);
    const std::vector<Tick> hits = stage.ticksOf(of(playerId, any<Damaged>()));
    ASSERT_GE(hits.size(), 2U);
    for (std::size_t index = 1; index < hits.size(); ++index) EXPECT_GE(hits[index] - hits[index - 1], ticksIn(0.5));
}

TEST(Player, AsAGodTakesNoDamageAndNoKnockback) {
    Stage stage{field, {}, {.god = true}};
    stage.spawn("walker", {4.5, 1});
    ASSERT_TRUE(stage.runUntil(attackPart(AttackPart::Done)));
    EXPECT_THAT(stage.all<Damaged>(playerId), IsEmpty());
    EXPECT_EQ(stage.playerAt().x, 2.5);
}

TEST(Player, IsHurtAndPutBackBySpikesAndPits) {
    for (const std::string_view grid : {".P...^^^..\n##########", ".P........\n#####...##"}) {
        Stage stage{grid};
        ASSERT_TRUE(stage.hold({Right}).runUntil(any<Damaged>()));
        EXPECT_FALSE(stage.all<Damaged>(playerId)[0].source.valid());
        stage.hold({}).runSeconds(2);
        EXPECT_NEAR(stage.playerAt().x, 4.3, 0.5);
        EXPECT_EQ(stage.count(any<Damaged>()), 1U);
    }
}

TEST(Player, WhoStartsOverAPitFallsOnlyOnce) {
    Stage stage{"......P...\n..........\n####....##"};
    stage.runSeconds(5);
    EXPECT_EQ(stage.count(any<Damaged>()), 1U);
    EXPECT_TRUE(stage.player().body.grounded());
}

TEST(Player, RespawnsAfterDeathWhileEnemiesStandDown) {
    Stage stage{field, [](Data& data) { data.player.health.hp = 1; }};
    stage.spawn("walker", {22, 1});
    stage.movePlayer({20, 1});
    ASSERT_TRUE(stage.runUntil(of(playerId, any<Died>())));
    EXPECT_EQ(stateOf(stage.player(), stage.now()), StateId::Dead);
    ASSERT_TRUE(stage.runUntil(feat(Feat::Respawn)));
    EXPECT_EQ(stage.playerAt(), (Vec2{2.5, 1}));
    EXPECT_EQ(stage.player().vitals.hp, 1);
    EXPECT_EQ(stage.enemy().mind.state, StateId::Patrol);
}

TEST(Knockback, IntoAPitKillsAndIntoSpikesHurts) {
    const auto hardSlash = [](Data& data) {
        dummies(data);
        data.player.abilities[0].technique.blow.knockback = 9;
    };
    Stage pit{".Pw.......\n###....###", hardSlash};
    pit.tap({Attack});
    EXPECT_TRUE(pit.runUntil(of(firstEnemy, any<Died>()), 120));

    Stage spikes{".Pw^......\n##########", hardSlash};
    spikes.tap({Attack});
    spikes.runSeconds(3);
    ASSERT_GE(spikes.all<Damaged>().size(), 2U);
    EXPECT_FALSE(spikes.all<Damaged>()[1].source.valid());
    EXPECT_FALSE(spikes.enemy().body.inHazard);
}

} // namespace
} // namespace ledgehound::player_test
