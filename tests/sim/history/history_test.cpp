#include "support/random_input_bot.hpp"
#include "support/test_world.hpp"

#include <ledgehound/io/room_file.hpp>
#include <ledgehound/sim/history/what_if.hpp>

namespace ledgehound::history_test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A live edit of one of the kinds that a designer makes: a number, a re-bake or paint.
Content edited(const Content& content, Random& random) {
    if (random.chance(0.3)) {
        RoomDef room = content.room();
        room.terrain.set(random.intBetween(0, room.terrain.width - 1), random.intBetween(0, room.terrain.height - 1),
                         Tile::OneWay);
        return content.withRoom(room);
    }
    Data data = content.data();
    EnemyDef& enemy = data.enemies[random.next() % data.enemies.size()];
    enemy.health.hp = random.between(1, 9);
    enemy.move.runSpeed = random.between(2, 8);
    for (AbilityDef& ability : enemy.abilities) ability.params.windup = random.between(0.3, 1);
    return content.withData(data);
}

class Rewinding : public testing::TestWithParam<std::string> {};

TEST_P(Rewinding, AnyTickRunsOnToTheHashOfTheUnbrokenRun) {
    History history{Content{testData(), loadRoomWithSmallCrowds(GetParam())}, {.seed = 7}};
    RandomInputBot randomBot{7};
    Random random{7};
    std::vector<std::string> hashes;
    for (Tick tick = 0; tick < 40 * ticksPerSecond; ++tick) {
        hashes.push_back(computeHash(history.simulation().state()));
        if (const auto visit = randomBot.maybeTeleportNearEnemy(history.simulation())) history.apply(*visit);
        if (random.chance(0.004)) history.apply(SwapContent{edited(history.simulation().content(), random)});
        history.step(randomBot.buttons());
    }
    hashes.push_back(computeHash(history.simulation().state()));

    for (int round = 0; round < 40; ++round) {
        const Tick tick = random.intBetween(0, history.lastTick());
        history.seek(tick);
        ASSERT_EQ(computeHash(history.simulation().state()), hashes[static_cast<std::size_t>(tick)]) << "at " << tick;
        if (round % 5 != 0) continue;
        Simulation onward = history.fork();
        while (onward.state().tick < history.lastTick()) history.recording().replayTick(onward);
        ASSERT_EQ(computeHash(onward.state()), hashes.back()) << "from " << tick;
    }
}

INSTANTIATE_TEST_SUITE_P(Rooms, Rewinding, testing::ValuesIn(testRooms()), roomTestCaseName);

struct HistoryTest : testing::Test {
    History history{Content{testData(), roomFromGrid(R"(
        ..............
        .P..w.........
        ##############)")},
                    {}};

    void run(Tick ticks, Buttons held = {}) {
        for (Tick tick = 0; tick < ticks; ++tick) history.step(held);
    }
    std::vector<Tick> eventTicks(const EventPredicate& test) const {
        std::vector<Tick> ticks;
        for (const History::Entry& entry : history.entries())
            if (test(entry.event)) ticks.push_back(entry.event.tick);
        return ticks;
    }
    Content withWindup(double seconds) const {
        Data data = testData();
        enemyById(data, "walker").abilities[0].params.windup = seconds;
        return history.simulation().content().withData(data);
    }
};

TEST_F(HistoryTest, GoingOnFromThePastForgetsWhatCameAfter) {
    run(300);
    ASSERT_FALSE(eventTicks(anyEvent<ActorDamaged>()).empty());
    history.seek(0);
    EXPECT_EQ(history.lastTick(), 300);
    run(5, {Button::Jump});
    EXPECT_EQ(history.lastTick(), 5);
    EXPECT_THAT(eventTicks(anyEvent<ActorDamaged>()), IsEmpty());
    EXPECT_THAT(eventTicks(anyEvent<ActorSpawned>()), ElementsAre(0, 0));

    Simulation again = history.recording().begin();
    while (again.state().tick < 5) history.recording().replayTick(again);
    EXPECT_EQ(computeHash(again.state()), computeHash(history.simulation().state()));
}

TEST_F(HistoryTest, APreviewLeavesNoTrace) {
    run(50);
    const std::string hash = computeHash(history.simulation().state());
    Data data = testData();
    enemyById(data, "walker").body.size = {3, 2};
    history.preview(history.simulation().content().withData(data));
    EXPECT_NE(computeHash(history.simulation().state()), hash);
    history.seek(50);
    EXPECT_EQ(computeHash(history.simulation().state()), hash);
    EXPECT_THAT(history.recording().commands, IsEmpty());
}

TEST_F(HistoryTest, ItKeepsItsWindowAndNoMore) {
    run(History::maxRewindTicks + 100);
    const std::size_t bytes = history.snapshotBytes();
    run(3000);
    EXPECT_LE(history.firstTick(), history.lastTick() - History::maxRewindTicks);
    EXPECT_GE(history.firstTick(), history.lastTick() - History::maxRewindTicks - ticksPerSecond);
    EXPECT_LT(history.snapshotBytes(), bytes + bytes / 20);
    EXPECT_GE(history.entries().front().event.tick, history.firstTick());
    history.seek(0);
    EXPECT_EQ(history.now(), history.firstTick());
}

TEST(History, InAHordeReachesLessFarBackRatherThanSeekingForLong) {
    const Content content{testData(), roomFromGrid("P" + std::string(99, '.') + "\n" + std::string(100, '#'))};
    ledgehound::Setup setup{.god = true};
    setup.spawns.assign(10'000, {.id = "walker", .at = {90, 1}});
    History history{content, setup};
    std::string hash;
    for (Tick tick = 0; tick < 130; ++tick) {
        if (tick == 65) hash = computeHash(history.simulation().state());
        history.step({});
    }
    EXPECT_EQ(history.firstTick(), 59);
    EXPECT_LE(history.snapshotBytes(), History::maxSnapshotBytes);
    history.seek(65);
    EXPECT_EQ(computeHash(history.simulation().state()), hash);
}

TEST_F(HistoryTest, AnAttackKeepsWhatTheSelectorMadeOfEachOption) {
    run(300);
    const auto chosen = std::ranges::find_if(
        history.entries(), [](const History::Entry& entry) { return attackEvent(AttackPhase::Windup)(entry.event); });
    ASSERT_NE(chosen, history.entries().end());
    ASSERT_EQ(chosen->options.size(), 1U);
    EXPECT_EQ(chosen->options[0].ability, chosen->ability);
    EXPECT_EQ(chosen->options[0].option.eligibility, AttackEligibility::Eligible);
    EXPECT_EQ(chosen->options[0].option.chance, 1);
}

TEST_F(HistoryTest, ALongerWindupWouldHaveHitThatMuchLater) {
    run(300);
    const Tick hit = eventTicks(anyEvent<ActorDamaged>()).at(0);
    history.seek(eventTicks(attackEvent(AttackPhase::Windup)).at(0));
    Data data = testData();
    const Content longer = withWindup(enemyById(data, "walker").abilities[0].params.windup.typical() + 0.5);
    history.preview(longer);

    const WhatIfComparison compared = simulateWhatIf(history, longer, 180);
    EXPECT_EQ(compared.original.hits.at(0).tick, hit);
    EXPECT_EQ(compared.edited.hits.at(0).tick, hit + 30);
    EXPECT_EQ(compared.edited.attacks.at(0).active, compared.original.attacks.at(0).active + 30);
    EXPECT_EQ(history.lastTick(), 300);
}

TEST_F(HistoryTest, WhatIfUsesTheRecordedInputAndCommands) {
    run(10);
    history.apply(MoveActor{playerId, {9, 1}});
    run(30, {Button::Right});
    const Vec2 end = history.simulation().state().player.body.centre();
    history.seek(0);
    EXPECT_EQ(simulateWhatIf(history, withWindup(1), 40).edited.findTrail(playerId)->points.back(), end);
}

TEST_F(HistoryTest, WhatIfIgnoresASpawnOfNoKindAsTheRunDid) {
    history.apply(SpawnEnemy{ArchetypeId{}, {9, 1}});
    history.apply(SpawnEnemy{ArchetypeId::at(testData().enemies.size()), {9, 1}});
    run(10);
    history.seek(0);
    const WhatIfComparison compared = simulateWhatIf(history, withWindup(1), 10);
    EXPECT_EQ(compared.edited.trails.size(), compared.original.trails.size());
}

} // namespace
} // namespace ledgehound::history_test
