#include "support/paths.hpp"
#include "support/temp_dir.hpp"

#include <ledgehound/defs/tunables.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/io/data/ascii_grid.hpp>
#include <ledgehound/io/fs/read_file.hpp>
#include <ledgehound/io/fs/string_utils.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/replay/replay_file.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/sim/history/used_data.hpp>

#include <gmock/gmock.h>

namespace ledgehound::replay_file_test {
namespace {

using testing::HasSubstr;

Content shipped(const std::string& room) {
    Diagnostics diagnostics;
    return {loadData({}, diagnostics).value(), loadRoom(room, {}, diagnostics).value()};
}

/// Records a run.
struct RecordedRun {
    Recording recording;
    Simulation simulation;

    explicit RecordedRun(const Content& content, const Setup& setup = {})
        : recording{ContentVersion{content}, setup}, simulation(recording.begin()) {}

    void apply(const Command& command) { recording.apply(simulation, command); }
    void step(Buttons held, int ticks = 1) {
        for (; ticks > 0; --ticks) recording.step(simulation, held);
        simulation.takeEvents();
    }
    template <class Change> void edit(Change change) {
        Data data = simulation.content().data();
        RoomDef room = simulation.content().room();
        change(data, room);
        const auto problems = validate(data);
        if (std::ranges::count(problems, Severity::Error, &ValidationProblem::severity) == 0)
            apply(SwapContent{simulation.content().withData(data).withRoom(room)});
    }
};

template <class Items> std::size_t anyOf(const Items& items, Random& random) { return random.next() % items.size(); }

void editAtRandom(Data& data, RoomDef& room, Random& random) {
    EnemyDef& enemy = data.enemies[anyOf(data.enemies, random)];
    const std::string name = "新 \"x\"." + std::to_string(random.next());
    switch (random.intBetween(0, 9)) {
    case 0: return enemy.abilities.push_back({.id = name, .params = {.triggerRange = {.radius = 2}}});
    case 1: return enemy.abilities.resize(enemy.abilities.size() / 2);
    case 2: data.enemies.insert(data.enemies.begin(), EnemyDef{enemy})->id = name; return;
    case 3: data.enemies.erase(data.enemies.begin() + random.intBetween(0, 3)); return;
    case 4: return room.terrain.set(random.intBetween(1, 20), room.terrain.height - 1, Tile::SlopeDown);
    case 5: return room.signs.push_back({name, {random.nextDouble(), 2}});
    case 6: room.actors[anyOf(room.actors, random)].at.x += random.nextDouble(); return;
    case 7: room.playerStart.value().x += random.nextDouble() / 8; return;
    default:
        for (const Tunable& tunable : listTunables(data))
            if (auto* const* const number = std::get_if<double*>(&tunable.field.ref); number && random.chance(0.002))
                **number *= random.between(0.9, 1);
    }
}

void applyRandomCommand(RecordedRun& take, Random& random) {
    const Content& content = take.simulation.content();
    const ActorId actor{random.intBetween(0, 6)};
    const Vec2 place{random.between(2, 20), random.between(3, 8)};
    switch (random.intBetween(0, 11)) {
    case 0: return take.apply(MoveActor{actor, place});
    case 1: return take.apply(SpawnEnemy{ArchetypeId::at(anyOf(content.data().enemies, random)), place, Facing::Right});
    case 2: return take.apply(RemoveEnemy{actor});
    case 3: return take.apply(SetGodMode{random.chance(0.5)});
    case 4: return take.apply(SetDoorOpen{DoorId{random.intBetween(0, 1)}, random.chance(0.5)});
    case 5: return take.apply(PossessEnemy{actor, AbilityId{random.intBetween(0, 1)}});
    default: return take.edit([&](Data& data, RoomDef& room) { editAtRandom(data, room, random); });
    }
}

EnemyIdSet enemiesOf(const ContentVersion& contentVersion) {
    EnemyIdSet ids;
    for (const EnemyDef& enemy : contentVersion.data().enemies) ids.insert(enemy.id);
    return ids;
}

/// The same whichever other enemies the data has.
std::string hashByIds(const Simulation& simulation) {
    State state = simulation.state();
    std::string ids;
    for (Enemy& enemy : state.enemies) {
        ids += simulation.getEnemyDef(enemy).id;
        enemy.kind = {};
        if (enemy.abilityState.cast) enemy.abilityState.cast->moveset = {};
    }
    for (Projectile& shot : state.projectiles) shot.moveset = {};
    return computeHash(state) + ids;
}

std::string hashAtEnd(const Recording& recording) {
    Simulation simulation = recording.begin();
    while (simulation.state().tick < recording.length()) recording.replayTick(simulation);
    return hashByIds(simulation);
}

struct Replays : testing::Test {
    TempFolder tempFolder;
    Diagnostics diagnostics;

    std::string textOf(const Replay& replay) {
        EXPECT_TRUE(writeReplay(tempFolder.path() / "a.replay", replay, diagnostics));
        return tempFolder.read("a.replay");
    }
    std::optional<Replay> load(const std::string& text) {
        diagnostics = {};
        return loadReplay(tempFolder.write("b.replay", text), diagnostics);
    }
    std::string firstError() const { return diagnostics.failed() ? diagnostics.all().front().text() : ""; }

    /// It has each kind of command, and a second run with carried-over progress.
    static std::filesystem::path fixture() { return sourcePath("tests/io/fixtures/format_1.replay"); }
    std::string fixtureWith(std::string_view old, std::string_view now) {
        std::string text = readText(fixture(), diagnostics).value();
        return text.replace(text.find(old), old.size(), now);
    }
};

TEST_F(Replays, RandomPlayWithEditsAndCommandsRunsTheSameWhenReadBack) {
    Replay replay;
    std::vector<std::string> hashes;
    Random random{7};
    for (const char* const room : {"test_room", "workshop", "arena"}) {
        RecordedRun take{shipped(room), {.seed = random.next(), .difficulty = Difficulty::Hard}};
        for (int turn = 0; turn < 40; ++turn) {
            applyRandomCommand(take, random);
            take.step(Buttons::fromBits(static_cast<std::uint32_t>(random.intBetween(0, 511))),
                      random.intBetween(1, 20));
        }
        replay.runs.push_back(take.recording);
        hashes.push_back(hashByIds(take.simulation));
    }
    const std::string text = textOf(replay);
    const auto read = load(text);
    ASSERT_TRUE(read) << firstError();
    ASSERT_EQ(read->runs.size(), hashes.size());
    for (std::size_t index = 0; index < hashes.size(); ++index) {
        const Recording& run = read->runs[index];
        const ContentVersion& last = replay.runs[index].contentVersionAt(run.length());
        EXPECT_EQ(hashAtEnd(run), hashes[index]);
        EXPECT_EQ(run.checksums, replay.runs[index].checksums);
        const ContentVersion& carried = run.contentVersionAt(run.length());
        EXPECT_TRUE(carried.data() == filterToUsedData(last.data(), enemiesOf(carried)));
        EXPECT_TRUE(withoutSourceLocations(carried.room()) == withoutSourceLocations(last.room()));
    }
    EXPECT_TRUE(textOf(*read) == text);
}

TEST_F(Replays, TheWholeSetupIsKeptEvenWithNoTicks) {
    const RoomRecord record{
        {{"hound", "hunter", {82.5, 6}, SavedEnemyCondition::Wounded, 1.5}}, {{{9, 3}, 4, "heart"}}, {"gate"}};
    const ledgehound::Setup setup{.seed = UINT64_MAX,
                                  .placed = false,
                                  .spawns = {{.id = "guard", .at = {12.25, 3}, .facing = Facing::Right}},
                                  .playerAt = Vec2{5.125, 3},
                                  .god = true,
                                  .carryOver = PlayerCarryOver{2.5, {7, 900}, DroppedCoins{{6, 3}, 11}, record}};
    const RecordedRun take{shipped("test_room"), setup};
    const auto read = load(textOf({{take.recording}, "0.0.1"}));
    ASSERT_TRUE(read) << firstError();
    EXPECT_EQ(read->recordedByVersion, "0.0.1");
    EXPECT_TRUE(read->runs.at(0).setup.carryOver.value().room == record);
    EXPECT_EQ(hashAtEnd(read->runs[0]), hashByIds(take.simulation));
}

/// Each enemy but the first is named after the way in which a run comes to meet it.
Content cast() {
    const auto summoner = [](std::string id, std::string summonedEnemyId, AbilityEffect effect) {
        return EnemyDef{
            .id = std::move(id),
            .abilities = {{.id = "call", .params = {.effect = effect}, .summonedEnemyId = std::move(summonedEnemyId)}}};
    };
    const auto tree = [](std::string id, const std::string& subtree) {
        TreeNodeDef nodeDef = makeDefaultTreeNode(subtree.empty() ? TreeNodeKind::Stop : TreeNodeKind::Subtree);
        nodeDef.name = nameOf(nodeDef.nodeKind);
        nodeDef.abilityTreeOrPhaseId = subtree;
        return TreeDef{.id = std::move(id), .nodes = {nodeDef}};
    };
    Data data{.player = shipped("test_room").data().player,
              .enemies = {{.id = "secret", .brain = {.treeName = "secret_tree"}},
                          summoner("placed", "summoned", AbilityEffect::Summon),
                          summoner("summoned", "summoned_in_turn", AbilityEffect::Summon),
                          summoner("summoned_in_turn", "secret", AbilityEffect::Melee),
                          {.id = "crowd", .boss = {.phases = {{.id = "one", .hpThreshold = 1, .treeName = "phase"}}}},
                          {.id = "spawned", .brain = {.treeName = "brain"}},
                          {.id = "edited_in"}},
              .trees = {tree("secret_tree", "leaf"), tree("phase", "branch"), tree("branch", "leaf"), tree("leaf", ""),
                        tree("brain", "")}};
    RoomDef room = shipped("test_room").room();
    room.actors = {{.id = "placed", .at = {12.5, 3}}};
    room.crowds = {{.id = "crowd", .count = 1, .from = {8, 2}, .to = {14, 5}}};
    room.exits = {{.at = {4.5, 3}, .to = "/home/secret/next.toml"}};
    return {data, room};
}

TEST_F(Replays, OnlyWhatTheRunCouldMeetIsCarried) {
    const RoomRecord record{{{"", "secret", {9, 3}, SavedEnemyCondition::Dead}}};
    RecordedRun take{cast(), {.carryOver = PlayerCarryOver{.room = record}}};
    take.step({}, 5);
    take.apply(SpawnEnemy{take.simulation.content().data().findEnemy("spawned"), {10, 3}});
    take.edit([](Data& data, RoomDef&) { data.enemies.front().health.hp = 9; });
    take.step({}, 5);
    take.edit([](Data&, RoomDef& room) { room.actors.push_back({.id = "edited_in", .at = {11.5, 3}}); });
    take.step({}, 100);
    ASSERT_EQ(take.recording.commands.size(), 3U);
    const std::string text = textOf({{take.recording}});
    EXPECT_THAT(text, testing::Not(HasSubstr("secret")));
    const auto read = load(text);
    ASSERT_TRUE(read) << firstError();
    const Recording& run = read->runs.at(0);
    EXPECT_EQ(enemiesOf(run.start),
              (EnemyIdSet{"crowd", "edited_in", "placed", "spawned", "summoned", "summoned_in_turn"}));
    EXPECT_EQ(run.start.data().trees.size(), 4U);
    EXPECT_EQ(findFirstDesyncTick(run), std::nullopt);
}

TEST_F(Replays, ARunWithoutTheRoomsEnemiesDoesNotNameThem) {
    RecordedRun take{shipped("arena"), {.placed = false, .spawns = {{.id = "hunter", .at = {6.5, 2}}}}};
    take.step({}, 5);
    take.edit([](Data&, RoomDef& room) { room.actors.push_back({.id = "walker", .at = {5.5, 2}}); });
    take.step({}, 30);
    ASSERT_EQ(take.simulation.state().enemies.size(), 2U);
    const std::string text = textOf({{take.recording}});
    EXPECT_THAT(text, testing::Not(HasSubstr("\"warden\"")));
    const auto read = load(text);
    ASSERT_TRUE(read) << firstError();
    EXPECT_EQ(enemiesOf(read->runs.at(0).start), (EnemyIdSet{"hunter", "walker"}));
    EXPECT_EQ(findFirstDesyncTick(read->runs[0]), std::nullopt);
}

TEST_F(Replays, ADragCostsAFewLinesATick) {
    RecordedRun take{shipped("test_room")};
    const std::size_t before = textOf({{take.recording}}).size();
    constexpr std::size_t ticks = 30;
    for (std::size_t tick = 0; tick < ticks; ++tick) {
        take.edit([](Data& data, RoomDef& room) {
            data.enemies[data.findEnemy("hunter").index()].move.runSpeed += 0.01;
            room.actors.front().at.x += 0.01;
        });
        take.step({});
    }
    EXPECT_LT(textOf({{take.recording}}).size() - before, ticks * 200);
}

TEST_F(Replays, TamperingIsNamedAtItsTick) {
    RecordedRun take{shipped("test_room")};
    take.step({}, 40);
    take.step({Button::Left}, 10);
    std::string text = textOf({{take.recording}});
    EXPECT_EQ(findFirstDesyncTick(load(text).value().runs[0]), std::nullopt);
    text.replace(text.find("\n40 left"), 3, "\n33");
    EXPECT_EQ(findFirstDesyncTick(load(text).value().runs[0]), 33);
    take.recording.checksums[49] ^= 1U;
    EXPECT_EQ(findFirstDesyncTick(take.recording), 49);
}

TEST_F(Replays, AChangeThatMovesNoActorIsStillNoticed) {
    Diagnostics ignored;
    const RoomDef room = parseGrid(".Pw...s...\n##########\n", SourceLocation{}, ignored).value();
    RecordedRun take{{loadData({}, ignored).value(), room}, {.god = true}};
    for (int swing = 0; swing < 20; ++swing) {
        take.step({Button::Attack}, 4);
        take.step({}, 8);
    }
    take.step({Button::Right}, 40);
    take.step({}, 120);
    const auto differsWith = [&](std::vector<std::string> settings, ChecksumScope scope) {
        Recording recorded{.start = take.recording.start, .setup = take.recording.setup, .checksumScope = scope};
        for (Simulation simulation = recorded.begin(); recorded.length() < take.recording.length();)
            recorded.step(simulation, take.recording.heldAt(recorded.length()));
        recorded.start = ContentVersion{Content{loadData({.settings = std::move(settings)}, ignored).value(), room}};
        return findFirstDesyncTick(recorded).has_value();
    };
    EXPECT_FALSE(differsWith({}, ChecksumScope::Everything));
    for (const char* const setting :
         {"walker.loot.kill_points=7", "walker.loot.coins=[9,9]", "shooter.ability.shot.speed=6.5"}) {
        EXPECT_TRUE(differsWith({setting}, ChecksumScope::Everything)) << setting;
        EXPECT_FALSE(differsWith({setting}, ChecksumScope::Actors)) << setting;
    }
}

TEST_F(Replays, AReplayOfTheFirstFormatStillOpensAndRuns) {
    const auto replay = loadReplay(fixture(), diagnostics);
    ASSERT_TRUE(replay) << firstError();
    ASSERT_EQ(replay->runs.size(), 2U);
    const Recording& run = replay->runs[0];
    EXPECT_EQ(run.commands.size(), 7U);
    EXPECT_EQ(replay->runs[1].setup.carryOver.value().wallet.coins, 7);
    Simulation simulation = run.begin();
    while (simulation.state().tick < run.length()) run.replayTick(simulation);
    EXPECT_EQ(simulation.content().data().enemies.at(0).move.runSpeed, 6.5);
    EXPECT_EQ(simulation.content().room().terrain.at(1, 2), Tile::OneWay);
}

TEST_F(Replays, DamageIsReportedWhereItIs) {
    struct Damage {
        std::string_view old, now, cause;
    };
    for (const auto& [old, now, cause] :
         std::initializer_list<Damage>{{"format = 1", "format = 3", "newer"},
                                       {R"(seed = "5")", R"(seed = "-5")", "the seed"},
                                       {"10 right", "10 rihgt", "did you mean 'right'"},
                                       {"checks = '''\n", "checks = '''x", "hexadecimal"},
                                       {"gravity = 40", "gravity = -1", "must be from"},
                                       {"tick = 5", "tick = 1", "comes after"},
                                       {"tick = 5", "tick = -5", "must be from"},
                                       {R"(do = "god")", R"(do = "dog")", "must be one of"},
                                       {R"(enemies = ["pup"])", R"(enemies = ["pup", "pup"])", "twice"},
                                       {R"(enemies = ["pup"])", R"(enemies = ["pup", "cub"])", "no table"},
                                       {R"(run_speed" = 6.5)", R"(run_speed" = 1e9)", "must be from"},
                                       {R"(run_speed" = 6.5)", R"(ran_speed" = 6.5)", "no value"},
                                       {"cells = [[1, 2]]", "cells = [[100, 2]]", "no terrain"},
                                       {"player_at = [3.25, 1]", "player_at = [300, 1]", "outside the room"}}) {
        const std::string text = fixtureWith(old, now);
        const auto line = std::ranges::count(text.substr(0, text.find(now)), '\n') + 1;
        EXPECT_FALSE(load(text)) << now;
        EXPECT_THAT(firstError(), HasSubstr("b.replay:" + std::to_string(line) + ':')) << now;
        EXPECT_THAT(firstError(), HasSubstr(cause));
    }
    EXPECT_FALSE(load(fixtureWith(R"(enemy = "pup")", R"(enemy = "cub")")));
    EXPECT_FALSE(load(fixtureWith("door = 1", "door = 2")));
    EXPECT_FALSE(load(fixtureWith("[end]", "")));
    EXPECT_FALSE(load(""));
}

TEST_F(Replays, AnUnknownEnemyGetsAHint) {
    EXPECT_FALSE(load(fixtureWith(R"(enemy = "pup")", R"(enemy = "pop")")));
    EXPECT_THAT(firstError(), HasSubstr("unknown enemy 'pop'; did you mean 'pup'?"));
}

TEST_F(Replays, OnlySoManyTeleportsAreReported) {
    std::string input = "input = '''\n";
    for (std::size_t tick = 0; tick < 2 * limits::maxDiagnostics; ++tick)
        input += std::to_string(tick) + " teleport 1,1\n";
    EXPECT_FALSE(load(fixtureWith("input = '''\n", input)));
    EXPECT_THAT(firstError(), HasSubstr("moves the player with"));
    EXPECT_EQ(diagnostics.all().size(), limits::maxDiagnostics + 1);
}

TEST_F(Replays, WithAnyLineLostOrMangledItIsRefusedOrRuns) {
    const std::string whole = readText(fixture(), diagnostics).value();
    const auto values = names("0", "-1", "1e9", "\"\"", "[]", "{}", "[{}]", "true", "[[0, 0]]");
    Random random{3};
    int refused = 0;
    for (const std::string_view line : splitLines(whole)) {
        if (line.empty() || random.chance(0.5)) continue;
        const std::size_t sign = line.find(" = ");
        const bool lost = sign == std::string_view::npos || random.chance(0.2);
        std::string text = whole;
        text.replace(static_cast<std::size_t>(line.data() - whole.data()), line.size(),
                     lost ? "" : std::string{line.substr(0, sign + 3)}.append(values[anyOf(values, random)]));
        const auto replay = load(text);
        EXPECT_NE(replay.has_value(), diagnostics.failed()) << line;
        if (replay)
            for (const Recording& run : replay->runs) findFirstDesyncTick(run);
        else
            ++refused;
    }
    EXPECT_GT(refused, 50);
}

} // namespace
} // namespace ledgehound::replay_file_test
