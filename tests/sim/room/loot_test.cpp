#include "support/test_world.hpp"

#include <ledgehound/defs/validate.hpp>
#include <ledgehound/sim/room/spawn_slots.hpp>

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
DataTweak dummy(double coins, const std::string& item = "") {
    return tweakEnemy("walker", [=](EnemyDef& def) {
        def.health.hp = 0.5;
        def.brain.rest = RestBehavior::Idle;
        def.senses.chaseRadius = def.senses.visionRadius = def.senses.loseRadius = 0;
        def.loot = {.killPoints = 2, .coins = {coins, coins}, .entries = {{.id = "only", .item = item}}};
    });
}

void killEnemy(TestWorld& world, ActorId actor) {
    world.movePlayer(world.enemyPosition(actor) - Vec2{1, 0});
    world.tap({Button::Attack});
    ASSERT_TRUE(world.runUntil(ofActor(actor, anyEvent<ActorDied>())));
    world.runSeconds(0.1);
}

void sweepUp(TestWorld& world) {
    world.runSeconds(2);
    for (const Pickup& pickup : std::vector{world.state().pickups}) {
        world.movePlayer(pickup.body.position);
        world.run(1);
    }
}

void fallInThePit(TestWorld& world) {
    world.runSeconds(1);
    world.movePlayer({21.5, 1});
    ASSERT_TRUE(world.runUntil(ofActor(playerId, anyEvent<ActorDamaged>())));
}

void dieAt(TestWorld& world, Vec2 floor) {
    world.movePlayer(floor);
    while (world.player().alive()) ASSERT_NO_FATAL_FAILURE(fallInThePit(world));
    ASSERT_TRUE(world.runUntil(moveEvent(MoveEventKind::Respawn)));
}

const PlayerProgress& getPlayerProgress(const TestWorld& world) { return world.state().playerProgress; }

std::map<int, double> sampleLootFrequencies(const LootDef& loot, Difficulty difficulty) {
    constexpr int rolls = 40'000;
    Random random{7};
    std::map<int, double> shares;
    for (int roll = 0; roll < rolls; ++roll) shares[rollLoot(loot, {}, difficulty, random).coins] += 1.0 / rolls;
    return shares;
}

auto share(int coins, double expected) { return testing::Pair(coins, DoubleNear(expected, 0.01)); }

TEST(Loot, ByDefaultIsThreeCoinsGiveOrTakeTwo) {
    EXPECT_THAT(sampleLootFrequencies({}, Difficulty::Normal),
                ElementsAre(share(1, 0.2), share(2, 0.2), share(3, 0.2), share(4, 0.2), share(5, 0.2)));
}

TEST(Loot, SharesFollowTheWeightsAndHardScalesThoseMarked) {
    const LootDef loot{.coins = {0, 0},
                       .entries = {{.coins = 9, .weight = 0, .scalesOnHardDifficulty = true},
                                   {.coins = 1, .weight = 6},
                                   {.coins = 2, .weight = 4, .scalesOnHardDifficulty = true}}};
    EXPECT_THAT(sampleLootFrequencies(loot, Difficulty::Normal), ElementsAre(share(1, 0.6), share(2, 0.4)));
    EXPECT_THAT(sampleLootFrequencies(loot, Difficulty::Hard), ElementsAre(share(1, 0.5), share(2, 0.5)));
}

TEST(Loot, ZeroWeightsDropNothingMore) {
    EXPECT_THAT(sampleLootFrequencies({.coins = {2, 2}, .entries = {{.coins = 9, .weight = 0}}}, Difficulty::Hard),
                ElementsAre(share(2, 1)));
}

TEST(Loot, AnUnknownItemOrABackwardRangeIsAnError) {
    Data data{.enemies = {{.id = "imp", .loot = {.coins = {5, 1}, .entries = {{.id = "prize", .item = "hart"}}}}}};
    std::vector<std::string> paths;
    for (const ValidationProblem& problem : validate(data)) paths.push_back(problem.path);
    EXPECT_THAT(paths, ElementsAre("imp.loot.coins", "imp.loot.entry.prize.item"));
}

TEST(Pickups, AKillScoresAndDropsItsCoinsOnce) {
    TestWorld world{hall, dummy(21)};
    killEnemy(world, world.spawn("walker", {10, 2}));
    sweepUp(world);
    EXPECT_EQ(world.count(anyEvent<LootDropped>()), 1U);
    EXPECT_EQ(getPlayerProgress(world).wallet, (Wallet{21, 2}));
    EXPECT_THAT(world.state().pickups, IsEmpty());
}

TEST(Pickups, AreLostToNoPitNoSpikesAndNoFullPool) {
    TestWorld world{hall, dummy(8)};
    for (int count = 0; count < 10; ++count) {
        world.spawn("walker", {21.5, 1});
        world.spawn("walker", {27.5, 1.2});
    }
    world.runSeconds(4);
    for (const Pickup& pickup : world.state().pickups) EXPECT_GE(pickup.body.position.y, 1.99);
    world.enableGodMode();
    sweepUp(world);
    EXPECT_EQ(getPlayerProgress(world).wallet.coins, 160);
}

TEST(Pickups, AreNotShutInADoor) {
    RoomDef room = roomFromGrid(hall);
    room.doors = {{.at = {10, 2}, .size = {8, 3}, .open = true}};
    TestWorld world{room, dummy(5)};
    killEnemy(world, world.spawn("walker", {10, 2}));
    world.movePlayer({2, 2});
    world.runSeconds(2);
    ASSERT_FALSE(world.state().pickups.empty());
    world.apply(SetDoorOpen{{0}, false});
    world.runSeconds(1);
    EXPECT_EQ(getPlayerProgress(world).wallet.coins, 5);
}

TEST(Pickups, AHeartWaitsUntilItIsNeededAndSurvivesAnEditOfTheItems) {
    TestWorld world{hall, dummy(0, "heart")};
    killEnemy(world, world.spawn("walker", {10, 2}));
    sweepUp(world);
    ASSERT_EQ(world.state().pickups.size(), 1U);
    world.edit([](Data& data) { std::ranges::reverse(data.game.lootRules.items); });
    world.movePlayer({2, 2});
    const double full = world.player().healthState.hp;
    fallInThePit(world);
    ASSERT_LT(world.player().healthState.hp, full);
    sweepUp(world);
    EXPECT_EQ(world.player().healthState.hp, full);
}

TEST(DroppedCoins, HoldsAllTheCoinsAtTheLastSafeFloorUntilItIsTouched) {
    TestWorld world{hall, {}, {.carryOver = PlayerCarryOver{.wallet = {12, 3}}}};
    dieAt(world, {15, 2});
    EXPECT_EQ(getPlayerProgress(world).wallet, (Wallet{0, 3}));
    EXPECT_NEAR(getPlayerProgress(world).droppedCoins.value().at.x, 15, 0.01);
    world.tap({Button::Interact});
    EXPECT_TRUE(getPlayerProgress(world).droppedCoins) << "it is out of reach";
    world.movePlayer({14, 2});
    world.run(1);
    world.tap({Button::Interact});
    EXPECT_FALSE(getPlayerProgress(world).droppedCoins);
    EXPECT_EQ(getPlayerProgress(world).wallet.coins, 12);
}

TEST(DroppedCoins, IsReplacedByASecondDeath) {
    TestWorld world{hall, {}, {.carryOver = PlayerCarryOver{.wallet = {12, 0}}}};
    dieAt(world, {15, 2});
    dieAt(world, {8, 2});
    EXPECT_NEAR(getPlayerProgress(world).droppedCoins.value().at.x, 8, 0.01);
    EXPECT_EQ(getPlayerProgress(world).droppedCoins.value().coins, 0);
}

TEST(Checkpoint, HealsOnceAndIsWhereDeathPutsThePlayer) {
    RoomDef room = roomFromGrid(hall);
    room.checkpoints = {{.at = {8, 2}}};
    TestWorld world{room, {}, {.carryOver = PlayerCarryOver{.hp = 1}}};
    world.movePlayer({7.5, 2});
    world.run(30);
    EXPECT_EQ(world.count(anyEvent<CheckpointReached>()), 1U);
    EXPECT_EQ(world.player().healthState.hp, testData().player.health.hp);
    dieAt(world, {15, 2});
    EXPECT_EQ(world.playerPosition().x, 8);
}

RoomDef wiredHall() {
    RoomDef room = roomFromGrid(hall);
    room.actors = {{.name = "a", .id = "walker", .at = {6, 2}},
                   {.name = "b", .id = "walker", .at = {10, 2}},
                   {.id = "guard", .at = {18, 2}, .spawnsAfterDeathsOf = {"a", "b"}}};
    room.doors = {{.at = {14, 2}, .opensAfterDeathsOf = {"a", "b"}}};
    return room;
}

TEST(DeathTriggers, TheLastOfTheNamedDeathsOpensADoorAndSpawns) {
    TestWorld world{wiredHall(), dummy(0)};
    killEnemy(world, {1});
    world.runSeconds(1);
    world.edit(tweakEnemy("guard", [](EnemyDef& def) { def.health.hp = 9; }));
    EXPECT_TRUE(world.state().closedDoors.has({0}));
    EXPECT_EQ(world.state().find({3}), nullptr);
    killEnemy(world, {2});
    EXPECT_FALSE(world.state().closedDoors.has({0}));
    EXPECT_EQ(world.enemy({3}).healthState.hp, 9);

    const TestWorld later{
        wiredHall(),
        {},
        {.carryOver = PlayerCarryOver{.room = makeRoomRecord(world.state(), world.simulation().content())}}};
    EXPECT_FALSE(later.state().closedDoors.has({0}));
    ASSERT_EQ(later.state().enemies.size(), 1U);
    EXPECT_EQ(later.enemyPosition().x, 18);
}

TEST(DeathTriggers, AnArenaThatWasWonOnAnEarlierVisitStandsOpen) {
    RoomDef room = roomFromGrid(hall);
    room.actors = {{.id = "walker", .at = {10, 2}}};
    room.doors = {{.name = "vault", .at = {14, 2}}};
    room.arenas = {{.boss = "walker", .doors = {"vault"}}};
    const Content content{testData(), room};
    for (const SavedEnemyCondition outcome : {SavedEnemyCondition::Unhurt, SavedEnemyCondition::Dead}) {
        const PlayerCarryOver carryOver{.room = {.enemies = {{"", "walker", {10, 2}, outcome}}}};
        const Simulation simulation{content, ledgehound::Setup{.carryOver = carryOver}};
        EXPECT_EQ(simulation.state().closedDoors.has({0}), outcome != SavedEnemyCondition::Dead);
    }
}

RoomDef zonedHall(double emergeTime) {
    RoomDef room = roomFromGrid(hall);
    room.actors = {{.id = "hunter", .at = {6, 2}, .zone = {{12, 5}, {9, 2}}, .emergeTime = emergeTime}};
    return room;
}

TEST(Zone, ASleeperIgnoresThePlayerUntilItEnters) {
    TestWorld world{zonedHall(0)};
    world.runSeconds(3);
    EXPECT_THAT(world.transitions(), IsEmpty());
    EXPECT_EQ(world.enemyPosition().x, 6);
    world.movePlayer({10, 2});
    EXPECT_TRUE(world.runUntil(enteredState(AiStateId::Approach), 30));
    EXPECT_EQ(world.count(anyEvent<EnemyWoke>()), 1U);
}

TEST(Zone, AHitWakesASleeper) {
    TestWorld world{zonedHall(0)};
    world.movePlayer({5, 2});
    world.tap({Button::Attack});
    EXPECT_TRUE(world.runUntil(anyEvent<EnemyWoke>(), 30));
}

TEST(Zone, OneThatEmergesIsNotThereBeforeAndHarmlessOnItsWayUp) {
    TestWorld world{zonedHall(1), tweakEnemy("hunter", [](EnemyDef& def) { def.body.contactDamageSpec.damage = 1; })};
    world.runSeconds(1);
    EXPECT_THAT(world.state().enemies, IsEmpty());
    world.movePlayer({10, 2});
    ASSERT_TRUE(world.runUntil(anyEvent<EnemyWoke>(), 1));
    world.movePlayer({5.5, 2});
    world.tap({Button::Attack});
    world.runSeconds(0.9);
    EXPECT_EQ(getSpawnState(world.state(), world.enemy()), SpawnState::Emerging);
    EXPECT_EQ(world.count(anyEvent<ActorDamaged>()), 0U);
    EXPECT_THAT(world.transitions(), IsEmpty());
    EXPECT_TRUE(world.runUntil(enteredState(AiStateId::Approach), 30));
}

std::vector<SavedEnemyCondition> matchRecordedOutcomes(const std::vector<EnemyPlacement>& actors) {
    const std::vector<EnemyRecord> records{{"", "walker", {5, 1}, SavedEnemyCondition::Dead},
                                           {"", "walker", {10, 1}, SavedEnemyCondition::Wounded, 1},
                                           {"boss", "walker", {20, 1}, SavedEnemyCondition::Dead}};
    std::vector<SavedEnemyCondition> outcomes;
    for (const EnemyRecord* record : matchEnemyRecords(actors, records))
        outcomes.push_back(record != nullptr ? record->outcome : SavedEnemyCondition::Unhurt);
    return outcomes;
}

TEST(Records, FollowTheirEnemiesThroughEditsOfTheRoom) {
    using enum SavedEnemyCondition;
    const auto walker = [](double x) { return EnemyPlacement{.id = "walker", .at = {x, 1}}; };
    EXPECT_THAT(matchRecordedOutcomes({walker(4), walker(10), walker(5)}), ElementsAre(Unhurt, Wounded, Dead))
        << "one added";
    EXPECT_THAT(matchRecordedOutcomes({walker(9), walker(14)}), ElementsAre(Dead, Wounded)) << "four columns added";
    EXPECT_THAT(matchRecordedOutcomes({walker(11)}), ElementsAre(Wounded)) << "one removed and one moved";
    EXPECT_THAT(matchRecordedOutcomes({{.name = "boss", .id = "walker", .at = {10, 1}}, {.id = "guard", .at = {5, 1}}}),
                ElementsAre(Dead, Unhurt));
}

} // namespace
} // namespace ledgehound::loot_test
