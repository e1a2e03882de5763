#include "support/stage.hpp"

#include <ledgehound/defs/validate.hpp>
#include <ledgehound/sim/posts.hpp>

#include <map>

namespace ledgehound::loot_test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::string_view hall = R"(
    ..............................
    ..............................
    ..............................
    ..P...........................
    ####################...###^^^#
    ####################...#######)";

/// A walker that stands still, never notices the player, dies of one hit and drops `coins`.
Tweak dummy(double coins, const std::string& item = "") {
    return tweak("walker", [=](EnemyDef& def) {
        def.health.hp = 0.5;
        def.brain.rest = Rest::Idle;
        def.senses.chaseRadius = def.senses.visionRadius = def.senses.loseRadius = 0;
        def.loot = {.killPoints = 2, .coins = {coins, coins}, .entries = {{.id = "only", .item = item}}};
    });
}

void slay(Stage& stage, ActorId actor) {
    stage.movePlayer(stage.enemyAt(actor) - Vec2{1, 0});
    stage.tap({Button::Attack});
    ASSERT_TRUE(stage.runUntil(of(actor, any<Died>())));
    stage.runSeconds(0.1);
}

void sweepUp(Stage& stage) {
    stage.runSeconds(2);
    for (const Pickup& pickup : std::vector{stage.state().pickups}) {
        stage.movePlayer(pickup.body.position);
        stage.run(1);
    }
}

void fallInThePit(Stage& stage) {
    stage.runSeconds(1);
    stage.movePlayer({21.5, 1});
    ASSERT_TRUE(stage.runUntil(of(playerId, any<Damaged>())));
}

void dieAt(Stage& stage, Vec2 floor) {
    stage.movePlayer(floor);
    while (stage.player().alive()) ASSERT_NO_FATAL_FAILURE(fallInThePit(stage));
    ASSERT_TRUE(stage.runUntil(feat(Feat::Respawn)));
}

const Fortune& fortuneOf(const Stage& stage) { return stage.state().fortune; }

std::map<int, double> sharesOf(const LootDef& loot, Difficulty difficulty) {
    constexpr int rolls = 40'000;
    Random random{7};
    std::map<int, double> shares;
    for (int roll = 0; roll < rolls; ++roll) shares[rollLoot(loot, {}, difficulty, random).coins] += 1.0 / rolls;
    return shares;
}

auto share(int coins, double expected) { return testing::Pair(coins, DoubleNear(expected, 0.01)); }

TEST(Loot, ByDefaultIsThreeCoinsGiveOrTakeTwo) {
    EXPECT_THAT(sharesOf({}, Difficulty::Normal),
                ElementsAre(share(1, 0.2), share(2, 0.2), share(3, 0.2), share(4, 0.2), share(5, 0.2)));
}

TEST(Loot, SharesFollowTheWeightsAndHardScalesThoseMarked) {
    const LootDef loot{.coins = {0, 0},
                       .entries = {{.coins = 9, .weight = 0, .scales = true},
                                   {.coins = 1, .weight = 6},
                                   {.coins = 2, .weight = 4, .scales = true}}};
    EXPECT_THAT(sharesOf(loot, Difficulty::Normal), ElementsAre(share(1, 0.6), share(2, 0.4)));
    EXPECT_THAT(sharesOf(loot, Difficulty::Hard), ElementsAre(share(1, 0.5), share(2, 0.5)));
}

TEST(Loot, ZeroWeightsDropNothingMore) {
    EXPECT_THAT(sharesOf({.coins = {2, 2}, .entries = {{.coins = 9, .weight = 0}}}, Difficulty::Hard),
                ElementsAre(share(2, 1)));
}

TEST(Loot, AnUnknownItemOrABackwardRangeIsAnError) {
    Data data{.enemies = {{.id = "imp", .loot = {.coins = {5, 1}, .entries = {{.id = "prize", .item = "hart"}}}}}};
    std::vector<std::string> paths;
    for (const Problem& problem : validate(data)) paths.push_back(problem.path);
    EXPECT_THAT(paths, ElementsAre("imp.loot.coins", "imp.loot.entry.prize.item"));
}

TEST(Pickups, AKillScoresAndDropsItsCoinsOnce) {
    Stage stage{hall, dummy(21)};
    slay(stage, stage.spawn("walker", {10, 2}));
    sweepUp(stage);
    EXPECT_EQ(stage.count(any<Looted>()), 1U);
    EXPECT_EQ(fortuneOf(stage).purse, (Purse{21, 2}));
    EXPECT_THAT(stage.state().pickups, IsEmpty());
}

TEST(Pickups, AreLostToNoPitNoSpikesAndNoFullPool) {
    Stage stage{hall, dummy(8)};
    for (int count = 0; count < 10; ++count) {
        stage.spawn("walker", {21.5, 1});
        stage.spawn("walker", {27.5, 1.2});
    }
    stage.runSeconds(4);
    for (const Pickup& pickup : stage.state().pickups) EXPECT_GE(pickup.body.position.y, 1.99);
    stage.makeGod();
    sweepUp(stage);
    EXPECT_EQ(fortuneOf(stage).purse.coins, 160);
}

TEST(Pickups, AreNotShutInADoor) {
    RoomDef room = roomOf(hall);
    room.doors = {{.at = {10, 2}, .size = {8, 3}, .open = true}};
    Stage stage{room, dummy(5)};
    slay(stage, stage.spawn("walker", {10, 2}));
    stage.movePlayer({2, 2});
    stage.runSeconds(2);
    ASSERT_FALSE(stage.state().pickups.empty());
    stage.apply(SetDoor{{0}, false});
    stage.runSeconds(1);
    EXPECT_EQ(fortuneOf(stage).purse.coins, 5);
}

TEST(Pickups, AHeartWaitsUntilItIsNeededAndSurvivesAnEditOfTheItems) {
    Stage stage{hall, dummy(0, "heart")};
    slay(stage, stage.spawn("walker", {10, 2}));
    sweepUp(stage);
    ASSERT_EQ(stage.state().pickups.size(), 1U);
    stage.edit([](Data& data) { std::ranges::reverse(data.game.treasure.items); });
    stage.movePlayer({2, 2});
    const double full = stage.player().vitals.hp;
    fallInThePit(stage);
    ASSERT_LT(stage.player().vitals.hp, full);
    sweepUp(stage);
    EXPECT_EQ(stage.player().vitals.hp, full);
}

TEST(Shade, HoldsAllTheCoinsAtTheLastSafeFloorUntilItIsTouched) {
    Stage stage{hall, {}, {.baggage = Baggage{.purse = {12, 3}}}};
    dieAt(stage, {15, 2});
    EXPECT_EQ(fortuneOf(stage).purse, (Purse{0, 3}));
    EXPECT_NEAR(fortuneOf(stage).shade.value().at.x, 15, 0.01);
    stage.tap({Button::Interact});
    EXPECT_TRUE(fortuneOf(stage).shade) << "it is out of reach";
    stage.movePlayer({14, 2});
    stage.run(1);
    stage.tap({Button::Interact});
    EXPECT_FALSE(fortuneOf(stage).shade);
    EXPECT_EQ(fortuneOf(stage).purse.coins, 12);
}

TEST(Shade, IsReplacedByASecondDeath) {
    Stage stage{hall, {}, {.baggage = Baggage{.purse = {12, 0}}}};
    dieAt(stage, {15, 2});
    dieAt(stage, {8, 2});
    EXPECT_NEAR(fortuneOf(stage).shade.value().at.x, 8, 0.01);
    EXPECT_EQ(fortuneOf(stage).shade.value().coins, 0);
}

TEST(Checkpoint, HealsOnceAndIsWhereDeathPutsThePlayer) {
    RoomDef room = roomOf(hall);
    room.checkpoints = {{.at = {8, 2}}};
    Stage stage{room, {}, {.baggage = Baggage{.hp = 1}}};
    stage.movePlayer({7.5, 2});
    stage.run(30);
    EXPECT_EQ(stage.count(any<CheckpointReached>()), 1U);
    EXPECT_EQ(stage.player().vitals.hp, testData().player.health.hp);
    dieAt(stage, {15, 2});
    EXPECT_EQ(stage.playerAt().x, 8);
}

RoomDef wiredHall() {
    RoomDef room = roomOf(hall);
    room.actors = {{.name = "a", .id = "walker", .at = {6, 2}},
                   {.name = "b", .id = "walker", .at = {10, 2}},
                   {.id = "guard", .at = {18, 2}, .spawnsAfter = {"a", "b"}}};
    room.doors = {{.at = {14, 2}, .opensAfter = {"a", "b"}}};
    return room;
}

TEST(Wiring, TheLastOfTheNamedDeathsOpensADoorAndSpawns) {
    Stage stage{wiredHall(), dummy(0)};
    slay(stage, {1});
    stage.runSeconds(1);
    stage.edit(tweak("guard", [](EnemyDef& def) { def.health.hp = 9; }));
    EXPECT_TRUE(stage.state().closedDoors.has({0}));
    EXPECT_EQ(stage.state().find({3}), nullptr);
    slay(stage, {2});
    EXPECT_FALSE(stage.state().closedDoors.has({0}));
    EXPECT_EQ(stage.enemy({3}).vitals.hp, 9);

    const Stage later{
        wiredHall(), {}, {.baggage = Baggage{.room = recordOf(stage.state(), stage.simulation().content())}}};
    EXPECT_FALSE(later.state().closedDoors.has({0}));
    ASSERT_EQ(later.state().enemies.size(), 1U);
    EXPECT_EQ(later.enemyAt().x, 18);
}

TEST(Wiring, AnArenaThatWasWonOnAnEarlierVisitStandsOpen) {
    RoomDef room = roomOf(hall);
    room.actors = {{.id = "walker", .at = {10, 2}}};
    room.doors = {{.name = "vault", .at = {14, 2}}};
    room.arenas = {{.boss = "walker", .doors = {"vault"}}};
    const Content content{testData(), room};
    for (const Fate fate : {Fate::Unhurt, Fate::Dead}) {
        const Baggage baggage{.room = {.enemies = {{"", "walker", {10, 2}, fate}}}};
        const Simulation simulation{content, ledgehound::Setup{.baggage = baggage}};
        EXPECT_EQ(simulation.state().closedDoors.has({0}), fate != Fate::Dead);
    }
}

RoomDef zonedHall(double emergeTime) {
    RoomDef room = roomOf(hall);
    room.actors = {{.id = "hunter", .at = {6, 2}, .zone = {{12, 5}, {9, 2}}, .emergeTime = emergeTime}};
    return room;
}

TEST(Zone, ASleeperIgnoresThePlayerUntilItEnters) {
    Stage stage{zonedHall(0)};
    stage.runSeconds(3);
    EXPECT_THAT(stage.transitions(), IsEmpty());
    EXPECT_EQ(stage.enemyAt().x, 6);
    stage.movePlayer({10, 2});
    EXPECT_TRUE(stage.runUntil(entered(StateId::Approach), 30));
    EXPECT_EQ(stage.count(any<Woke>()), 1U);
}

TEST(Zone, AHitWakesASleeper) {
    Stage stage{zonedHall(0)};
    stage.movePlayer({5, 2});
    stage.tap({Button::Attack});
    EXPECT_TRUE(stage.runUntil(any<Woke>(), 30));
}

TEST(Zone, OneThatEmergesIsNotThereBeforeAndHarmlessOnItsWayUp) {
    Stage stage{zonedHall(1), tweak("hunter", [](EnemyDef& def) { def.body.contact.damage = 1; })};
    stage.runSeconds(1);
    EXPECT_THAT(stage.state().enemies, IsEmpty());
    stage.movePlayer({10, 2});
    ASSERT_TRUE(stage.runUntil(any<Woke>(), 1));
    stage.movePlayer({5.5, 2});
    stage.tap({Button::Attack});
    stage.runSeconds(0.9);
    EXPECT_EQ(presenceOf(stage.state(), stage.enemy()), Presence::Emerging);
    EXPECT_EQ(stage.count(any<Damaged>()), 0U);
    EXPECT_THAT(stage.transitions(), IsEmpty());
    EXPECT_TRUE(stage.runUntil(entered(StateId::Approach), 30));
}

std::vector<Fate> fatesOf(const std::vector<Placement>& actors) {
    const std::vector<EnemyRecord> records{{"", "walker", {5, 1}, Fate::Dead},
                                           {"", "walker", {10, 1}, Fate::Wounded, 1},
                                           {"boss", "walker", {20, 1}, Fate::Dead}};
    std::vector<Fate> fates;
    for (const EnemyRecord* record : matchRecords(actors, records))
        fates.push_back(record != nullptr ? record->fate : Fate::Unhurt);
    return fates;
}

TEST(Records, FollowTheirEnemiesThroughEditsOfTheRoom) {
    using enum Fate;
    const auto walker = [](double x) { return Placement{.id = "walker", .at = {x, 1}}; };
    EXPECT_THAT(fatesOf({walker(4), walker(10), walker(5)}), ElementsAre(Unhurt, Wounded, Dead)) << "one added";
    EXPECT_THAT(fatesOf({walker(9), walker(14)}), ElementsAre(Dead, Wounded)) << "four columns added";
    EXPECT_THAT(fatesOf({walker(11)}), ElementsAre(Wounded)) << "one removed and one moved";
    EXPECT_THAT(fatesOf({{.name = "boss", .id = "walker", .at = {10, 1}}, {.id = "guard", .at = {5, 1}}}),
                ElementsAre(Dead, Unhurt));
}

} // namespace
} // namespace ledgehound::loot_test
