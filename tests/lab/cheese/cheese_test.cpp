#include "support/paths.hpp"
#include "support/temp_dir.hpp"
#include "support/test_world.hpp"

#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/replay/replay_file.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/lab/cheese/cheese.hpp>

#include <gmock/gmock.h>
#include <tbb/task_arena.h>

#include <functional>
#include <tuple>

namespace ledgehound::cheese_test {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

constexpr std::string_view ledge = R"(
    ..................
    ..................
    ..................
    ######............
    ######............
    ######..P.........
    ##################)";

/// The pit is too deep for anybody to jump out of.
constexpr std::string_view pit = R"(
    ..................
    ..P...............
    ############....##
    ############....##
    ############....##
    ############....##
    ############....##
    ############....##
    ##################)";

/// A hunter that bites, and cannot jump on to the ledge.
void biter(EnemyDef& enemy) {
    enemy.move.jumpHeight = 1;
    enemy.move.maxDrop = 0;
    enemy.brain.chaseAbility.clear();
    enemy.abilities = {{.id = "bite", .params = {.triggerRange = {.radius = 1.2}}}};
}

Content contentOf(RoomDef room, const std::function<void(EnemyDef&)>& change = {}, std::string_view id = "hunter") {
    Data data = testData();
    biter(enemyById(data, "hunter"));
    if (change) change(enemyById(data, id));
    room.actors.push_back({.id = std::string{id}, .at = room.playerStart.value() + Vec2{3, 0}});
    return {std::move(data), std::move(room)};
}

CheeseResult study(const Content& content) {
    LabJob job;
    CheeseResult cheese =
        findCheeseSpots(content, content.data().findEnemy(content.room().actors.at(0).id), {}, job).value();
    EXPECT_EQ(job.progress(), 1);
    return cheese;
}

/// Of the places in the room. Those of the kills at no cost come last.
std::vector<LabWarningKind> warningKindsOf(const CheeseResult& cheese) {
    std::vector<LabWarningKind> concerns;
    for (const LabWarning& warning : std::span{cheese.warnings}.first(cheese.warnings.size() - cheese.freeKills.size()))
        concerns.push_back(warning.kind);
    return concerns;
}

/// Saves a safe spot's evidence replay, loads it, and runs it to its end.
State finalStateOfEvidence(const CheeseResult& cheese, const FloorSpan& floorSpan) {
    const TempFolder tempFolder;
    Diagnostics diagnostics;
    const auto file = tempFolder.path() / "evidence.replay";
    EXPECT_TRUE(writeReplay(
        file, {.runs = {cheese.evidenceReplays.at(floorSpan.evidenceReplayIndex.value()).recording}}, diagnostics));
    const Recording recording = loadReplay(file, diagnostics).value().runs.at(0);
    EXPECT_EQ(findFirstDesyncTick(recording), std::nullopt);
    Simulation simulation = recording.begin();
    while (simulation.state().tick < recording.length()) recording.replayTick(simulation);
    return simulation.state();
}

TEST(Cheese, ALedgeThatOnlyThePlayerReachesIsSafe) {
    const Content content = contentOf(roomFromGrid(ledge));
    const CheeseResult cheese = study(content);
    ASSERT_THAT(cheese.safeSpots, SizeIs(1));
    const FloorSpan& floorSpan = cheese.safeSpots[0].floorSpan;
    EXPECT_NEAR(floorSpan.at.y, 4, 0.05);
    EXPECT_GT(floorSpan.to.x - floorSpan.from.x, 4);
    EXPECT_THAT(warningKindsOf(cheese), IsEmpty());

    TestWorld world{content.room(), tweakEnemy("hunter", biter), {.playerAt = floorSpan.at}};
    world.runSeconds(30);
    EXPECT_THAT(world.all<ActorDamaged>(playerId), IsEmpty());

    const State end = finalStateOfEvidence(cheese, floorSpan);
    EXPECT_EQ(cheese.evidenceReplays.at(0).recording.setup.playerAt, std::nullopt) << "the player walks there";
    EXPECT_EQ(end.player.body.position, floorSpan.at);
    EXPECT_EQ(end.player.healthState.hp, content.data().player.health.hp);
    EXPECT_THAT(end.enemies, SizeIs(1));
}

TEST(Cheese, AHigherJumpEndsTheSafeSpot) {
    EXPECT_THAT(study(contentOf(roomFromGrid(ledge), [](EnemyDef& enemy) { enemy.move.jumpHeight = 4; })).safeSpots,
                IsEmpty());
}

TEST(Cheese, AFlyerReachesTheLedgeUnlessItIsLeashed) {
    const auto leashedAt = [](double radius) {
        return study(contentOf(
            roomFromGrid(ledge), [&](EnemyDef& enemy) { enemy.senses.leashRadius = radius; }, "flyer"));
    };
    EXPECT_THAT(leashedAt(0).safeSpots, IsEmpty());
    const CheeseResult leashed = leashedAt(4);
    EXPECT_THAT(leashed.safeSpots, testing::Not(IsEmpty()));
    EXPECT_THAT(leashed.coverageNotes, testing::Contains(testing::HasSubstr("leash")));
}

TEST(Cheese, AFlatRoomHasNoneEvenOutOfTheEnemysSight) {
    const CheeseResult cheese = study(contentOf(roomFromGrid(R"(
        ..P.....................................
        ########################################)"),
                                                [](EnemyDef& enemy) { enemy.senses = {.chaseRadius = 2}; }));
    EXPECT_THAT(cheese.playerReachableSpans, SizeIs(1));
    EXPECT_THAT(cheese.safeSpots, IsEmpty());
    EXPECT_THAT(warningKindsOf(cheese), IsEmpty());
}

TEST(Cheese, ALedgeThatThePlayerCannotReachIsNone) {
    const CheeseResult cheese = study(contentOf(roomFromGrid(R"(
        ..................
        ######............
        ######............
        ######............
        ######............
        ######..P.........
        ##################)")));
    EXPECT_THAT(cheese.playerReachableSpans, SizeIs(1));
    EXPECT_THAT(cheese.safeSpots, IsEmpty());
}

TEST(Cheese, WarnsOfASpotFromWhichThePlayerHitsBack) {
    const Content content = contentOf(roomFromGrid(R"(
        ..................
        ######............
        ######............
        ######..P.........
        ##################)"),
                                      [](EnemyDef& enemy) {
                                          enemy.body.size = {0.7, 2.9};
                                          enemy.move.jumpHeight = 0;
                                          enemy.abilities[0].params.triggerRange.maxHeightGap = 0.5;
                                      });
    const CheeseResult cheese = study(content);
    ASSERT_THAT(cheese.safeSpots, SizeIs(1));
    EXPECT_TRUE(cheese.safeSpots[0].canHitEnemy);
    EXPECT_EQ(warningKindsOf(cheese), std::vector{LabWarningKind::Cheese});
    const State end = finalStateOfEvidence(cheese, cheese.safeSpots[0].floorSpan);
    EXPECT_EQ(end.player.healthState.hp, content.data().player.health.hp);
    const double hp = content.data().enemy(content.data().findEnemy("hunter")).health.hp;
    EXPECT_TRUE(end.enemies.empty() || end.enemies[0].healthState.hp < hp);
}

TEST(Cheese, FindsWhereTheSwordOutreachesTheEnemyByAFraction) {
    for (const double shift : {0.0, 0.3, 0.6}) {
        const Content content = contentOf(roomFromGrid("..P.........\n############"), [](EnemyDef& enemy) {
            enemy.move.kind = LocomotionKind::Still;
            enemy.abilities[0].params.triggerRange.radius = 1.7;
            enemy.abilities[0].params.hitSize = {6, 2};
        });
        RoomDef room = content.room();
        room.actors[0].at.x += shift;
        const CheeseResult cheese = study(content.withRoom(room));
        ASSERT_THAT(cheese.safeSpots, SizeIs(2));
        EXPECT_TRUE(cheese.safeSpots[0].canHitEnemy && cheese.safeSpots[1].canHitEnemy) << shift;
    }
}

TEST(Cheese, ADeepPitTrapsTheEnemyAndThePlayer) {
    const CheeseResult cheese = study(contentOf(roomFromGrid(pit)));
    ASSERT_THAT(cheese.enemyTrapSpans, SizeIs(1));
    ASSERT_THAT(cheese.playerStuckSpans, SizeIs(1));
    EXPECT_THAT(warningKindsOf(cheese), testing::IsSupersetOf({LabWarningKind::Trap, LabWarningKind::Stuck}));
    const State lured = finalStateOfEvidence(cheese, cheese.enemyTrapSpans[0]);
    EXPECT_LT(lured.enemies.at(0).body.position.y, 3);
    EXPECT_NEAR(lured.player.body.position.y, 7, 0.05);
    EXPECT_NEAR(finalStateOfEvidence(cheese, cheese.playerStuckSpans[0]).player.body.position.y, 1, 0.05);
}

TEST(Cheese, ALadderSpikesOrAnExitIsAWayOut) {
    RoomDef ladder = roomFromGrid(pit);
    for (int y = 1; y < 7; ++y) ladder.terrain.set(12, y, Tile::Ladder);
    const CheeseResult climbed = study(contentOf(ladder));
    EXPECT_THAT(climbed.playerStuckSpans, IsEmpty());
    EXPECT_THAT(climbed.enemyTrapSpans, IsEmpty());

    RoomDef spikes = roomFromGrid(pit);
    spikes.terrain.set(15, 1, Tile::Spikes);
    EXPECT_THAT(study(contentOf(spikes)).playerStuckSpans, IsEmpty());

    RoomDef exit = roomFromGrid(pit);
    exit.exits.push_back({.at = {14, 1}, .to = "elsewhere"});
    EXPECT_THAT(study(contentOf(exit)).playerStuckSpans, IsEmpty());
}

TEST(Cheese, ALiftIsAWayOut) {
    RoomDef room = roomFromGrid(pit);
    room.terrain.platforms.push_back({.stops = {{13, 2}, {13, 7}}, .width = 2});
    EXPECT_THAT(study(contentOf(room)).playerStuckSpans, IsEmpty());
}

TEST(Cheese, IsTheSameOnOneThreadAndMany) {
    RoomDef room = roomFromGrid(pit);
    for (int x = 0; x < 2; ++x) room.terrain.set(x, 8, Tile::Solid);
    const Content content = contentOf(room);
    const auto on = [&](int threads) {
        const CheeseResult cheese = tbb::task_arena{threads}.execute([&] { return study(content); });
        std::vector<Vec2> places;
        for (const FloorSpan& floorSpan : cheese.playerReachableSpans)
            places.insert(places.end(), {floorSpan.from, floorSpan.to, floorSpan.at});
        for (const SafeSpot& spot : cheese.safeSpots) places.push_back(spot.floorSpan.at);
        std::vector<std::vector<std::uint32_t>> checksums;
        for (const EvidenceReplay& evidence : cheese.evidenceReplays) checksums.push_back(evidence.recording.checksums);
        return std::tuple{places, checksums, cheese.warnings};
    };
    EXPECT_TRUE(on(1) == on(tbb::this_task_arena::max_concurrency()));
}

TEST(Cheese, TheWardenHasNoExploitsInItsRooms) {
    const UseShippedData useShippedData;
    for (const char* const name : {"arena.toml", "run_8.toml"}) {
        Diagnostics diagnostics;
        const Content content{shippedData(), loadRoom(builtInDataFolder() / "rooms" / name, {}, diagnostics).value()};
        LabJob job;
        const CheeseResult cheese = findCheeseSpots(content, content.data().findEnemy("warden"), {}, job).value();
        EXPECT_THAT(cheese.playerReachableSpans, testing::Not(IsEmpty())) << name;
        EXPECT_THAT(warningKindsOf(cheese), IsEmpty()) << name;
    }
}

TEST(Cheese, ACancelledStudyGivesNothing) {
    const Content content = contentOf(roomFromGrid(ledge));
    LabJob job;
    job.cancel();
    EXPECT_FALSE(findCheeseSpots(content, content.data().findEnemy("hunter"), {}, job));
}

} // namespace
} // namespace ledgehound::cheese_test
