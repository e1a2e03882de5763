#include "support/paths.hpp"
#include "support/regex_matcher.hpp"
#include "support/temp_dir.hpp"
#include "support/test_world.hpp"

#include <ledgehound/io/data/room_exits.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/journey.hpp>

#include <fmt/format.h>
#ifndef _WIN32
#include <sys/resource.h>
#endif

#include <csignal>

namespace ledgehound::journey_test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::string textOf(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics.all()) text += diagnostic.text() + '\n';
    return text;
}

/// What tests/io/fixtures/save_format_1.toml holds.
SaveGame sampleSave() {
    const RoomRecord record{{{"", "walker", {15.5, 3}, SavedEnemyCondition::Dead, 0},
                             {"hound", "hunter", {82.5, 6}, SavedEnemyCondition::Wounded, 4}},
                            {{{16, 3}, 0, "heart"}},
                            {"gate"}};
    return {Difficulty::Hard, "workshop",  {3.5, 2},         2.5,
            {7, 4},           "test_room", {{21.25, 3}, 12}, {{"test_room", record}}};
}

class Saves : public testing::Test {
protected:
    void SetUp() override { ASSERT_TRUE(writeSave(file, sampleSave(), diagnostics)); }

    TempFolder tempFolder;
    fs::path file = tempFolder.path() / "new" / "save.toml";
    Diagnostics diagnostics;
};

TEST_F(Saves, RoundTripExactly) {
    SaveGame save = sampleSave();
    save.room = "/a \"b\"\\\n[end]\x7f é.toml";
    save.at = {0.1 + 0.2, 1e-7};
    save.wallet.coins = maxCoinsOrPoints;
    save.rooms.push_back({"empty", {}});
    ASSERT_TRUE(writeSave(file, save, diagnostics));
    EXPECT_TRUE(readSave(file, diagnostics) == save) << textOf(diagnostics);
}

TEST_F(Saves, OfFormatOneStayReadable) {
    EXPECT_TRUE(readSave(sourcePath("tests/io/fixtures/save_format_1.toml"), diagnostics) == sampleSave());
}

/// It is in one room and has its shade in another, both under `folder`, and has been in `elsewhere`.
SaveGame saveWithRoomsIn(const fs::path& folder, const fs::path& elsewhere) {
    SaveGame save = sampleSave();
    save.room = (folder / "hall.toml").make_preferred().string();
    save.shadeRoom = (folder / "deep" / "cellar.toml").make_preferred().string();
    for (const std::string& id : {save.room, save.shadeRoom, elsewhere.string()})
        save.rooms.push_back({id, save.rooms.front().record});
    return save;
}

class MovedSaves : public Saves {
protected:
    MovedSaves() {
        for (const char* const room : {"old/hall.toml", "old/deep/cellar.toml", "far/away.toml"})
            tempFolder.write(room, "");
    }

    const fs::path root = fs::canonical(tempFolder.path());
    const fs::path away = root / "far" / "away.toml";
};

TEST_F(MovedSaves, FollowTheRoomsThatWentAlong) {
    for (const char* const name : {"s.toml", "saves/s.toml"})
        ASSERT_TRUE(writeSave(root / "old" / name, saveWithRoomsIn(root / "old", away), diagnostics));
    fs::copy(root / "old", root / "copy", fs::copy_options::recursive);
    EXPECT_TRUE(readSave(root / "copy/s.toml", diagnostics) == saveWithRoomsIn(root / "copy", away));
    fs::rename(root / "old", root / "new/moved");
    for (const char* const name : {"s.toml", "saves/s.toml"})
        EXPECT_TRUE(readSave(root / "new/moved" / name, diagnostics) == saveWithRoomsIn(root / "new/moved", away));
    EXPECT_EQ(textOf(diagnostics), "");
}

TEST_F(MovedSaves, KeepTheRoomsThatStayed) {
    const SaveGame save = saveWithRoomsIn(root / "old", away);
    ASSERT_TRUE(writeSave(root / "old/s.toml", save, diagnostics));
    fs::rename(root / "old/s.toml", root / "new/s.toml");
    EXPECT_TRUE(readSave(root / "new/s.toml", diagnostics) == save);
}

TEST_F(MovedSaves, OfFormatOneAreFollowedWithAWarning) {
    const std::string text =
        "format = 1\n[player]\nroom = '/gone/deep/cellar.toml'\n[shade]\nroom = '/gone/hall.toml'\n"
        "[[room]]\nid = '/gone/hall.toml'\n[end]\n";
    const SaveGame save = readSave(tempFolder.write("old/s.toml", text), diagnostics).value();
    EXPECT_EQ(save.room, root / "old/deep/cellar.toml");
    EXPECT_EQ(save.shadeRoom, root / "old/hall.toml");
    EXPECT_EQ(save.rooms.at(0).id, root / "old/hall.toml");
    EXPECT_THAT(textOf(diagnostics), HasSubstr("warning: /gone/deep/cellar.toml is gone"));
}

TEST_F(MovedSaves, OfFormatTwoStayReadable) {
    fs::copy_file(sourcePath("tests/io/fixtures/save_format_2.toml"), root / "old/s.toml");
    const SaveGame save = readSave(root / "old/s.toml", diagnostics).value();
    EXPECT_EQ(save.room, root / "old/hall.toml");
    EXPECT_EQ(save.rooms.at(0).id, save.room);
    EXPECT_EQ(save.rooms.at(0).record.enemies.at(0).outcome, SavedEnemyCondition::Dead);
}

#ifndef _WIN32
TEST_F(Saves, AWriteKilledHalfWayLeavesTheOldSaveWhole) {
    const auto writeUntilKilled = [&] {
        // The system kills a process whose file passes this size.
        const rlimit half{fs::file_size(file) / 2, fs::file_size(file) / 2};
        const rlimit none{};
        setrlimit(RLIMIT_CORE, &none);
        setrlimit(RLIMIT_FSIZE, &half);
        std::signal(SIGXFSZ, SIG_DFL);
        SaveGame newer = sampleSave();
        newer.wallet.coins = 99;
        writeSave(file, newer, diagnostics);
    };
    EXPECT_EXIT(writeUntilKilled(), testing::KilledBySignal(SIGXFSZ), "");
    EXPECT_TRUE(readSave(file, diagnostics) == sampleSave());
}
#endif

TEST_F(Saves, CutShortAnywhereAreReportedAndKept) {
    const std::string whole = tempFolder.read("new/save.toml");
    for (std::size_t size = 0; size + 1 < whole.size(); ++size) {
        Diagnostics found;
        EXPECT_FALSE(readSave(tempFolder.write("cut.toml", whole.substr(0, size)), found)) << size;
        EXPECT_THAT(textOf(found), HasRegex("cut.toml:[0-9]+:[0-9]+: error: "));
        EXPECT_EQ(tempFolder.read("cut.toml"), whole.substr(0, size));
    }
}

TEST_F(Saves, WithABadValueOrANewerFormatAreRefusedAndKept) {
    for (const auto& [good, bad, cause] :
         {std::array<std::string, 3>{"format = 2", "format = 3", "2:10: error: this save has format 3, newer"},
          {"coins = 7", "coins = -7", "player.coins must be from 0"},
          {"hp = 2.5", "hp = nan", "player.hp"},
          {"\"dead\"", "\"daed\"", "fate"}}) {
        std::string text = tempFolder.read("new/save.toml");
        text.replace(text.find(good), good.size(), bad);
        Diagnostics found;
        EXPECT_FALSE(readSave(tempFolder.write("bad.toml", text), found));
        EXPECT_THAT(textOf(found), HasSubstr(cause));
        EXPECT_EQ(tempFolder.read("bad.toml"), text);
    }
}

TEST_F(Saves, AreCopiedAsideUnderAFreeName) {
    tempFolder.write("new/save.1.toml", "older");
    EXPECT_EQ(makeBackupCopy(file, diagnostics).value().filename(), "save.2.toml");
    EXPECT_EQ(tempFolder.read("new/save.1.toml"), "older");
    EXPECT_EQ(tempFolder.read("new/save.2.toml"), tempFolder.read("new/save.toml"));
}

TEST_F(Saves, ThatCannotBeCopiedAsideLeaveEarlierCopiesAlone) {
    tempFolder.write("odd/save.1.toml", "older");
    const fs::path save = tempFolder.path() / "odd/save.toml";
    EXPECT_FALSE(makeBackupCopy(save, diagnostics));
    fs::create_directory(save);
    EXPECT_FALSE(makeBackupCopy(save, diagnostics));
    EXPECT_EQ(tempFolder.read("odd/save.1.toml"), "older");
}

TEST_F(Saves, ThatCannotBeWrittenAreReported) {
    EXPECT_FALSE(writeSave(file / "below_a_file.toml", sampleSave(), diagnostics));
    EXPECT_FALSE(writeSave(tempFolder.path(), sampleSave(), diagnostics));
    EXPECT_EQ(diagnostics.errorCount(), 2U);
}

/// Two rooms that lead to each other, each with a pit at x = 17.
class Journeys : public testing::Test {
protected:
    fs::path writeRoom(const std::string& name, std::string_view row, std::string_view rest) {
        return tempFolder.write(name,
                                fmt::format("grid = '''\n....\n....\n{}\n################..##\n'''\n{}", row, rest));
    }

    void SetUp() override {
        writeRoom("west.toml", ".P.....s....s", "[[exit]]\nat = [3, 1]\nto = 'east'");
        writeRoom("east.toml", ".P", "[[exit]]\nat = [9, 1]\nto = 'west.toml'");
        begin(tempFolder.path() / "west.toml", {});
    }

    void begin(const fs::path& file, std::optional<SaveGame> past) {
        Data data = testData();
        EnemyDef& shooter = enemyById(data, "shooter");
        shooter.abilities.clear();
        shooter.loot = {.coins = {4, 4}};
        const Content content{data, loadRoom(file, {}, diagnostics).value()};
        journey.emplace(file, RoomOptions{}, std::move(past));
        simulation.emplace(content, journey->applySavedProgress(content, {.difficulty = Difficulty::Hard}));
    }

    void run(Tick ticks, Buttons held = {}) {
        for (Tick tick = 0; tick < ticks; ++tick) {
            simulation->step(held);
            std::optional<RoomTransition> arrival;
            for (const Event& event : simulation->takeEvents())
                if (const auto* exited = event.as<ExitRequested>())
                    arrival = journey->takeExit(*simulation, exited->exit, diagnostics);
            if (arrival) simulation.emplace(arrival->content, arrival->setup);
        }
    }

    void useAt(double x, Button button) {
        simulation->apply(MoveActor{playerId, {x, 1}});
        run(1);
        run(60, {button});
    }

    void strike(ActorId actor) { useAt(state().find(actor)->body.position.x - 1, Button::Attack); }

    void die() {
        for (const int deaths = state().playerProgress.deaths; state().playerProgress.deaths == deaths;)
            useAt(17, Button::Down);
        run(120);
    }

    const State& state() const { return simulation->state(); }
    std::string roomName() const { return simulation->content().room().name; }

    TempFolder tempFolder;
    Diagnostics diagnostics;
    std::optional<Journey> journey;
    std::optional<Simulation> simulation;
};

TEST_F(Journeys, ComeOutOfTheExitThatLeadsBackEvenWithTheKeyHeld) {
    useAt(3, Button::Interact);
    EXPECT_EQ(roomName(), "east");
    EXPECT_EQ(state().player.body.position.x, 9);
    EXPECT_EQ(state().playerProgress.difficulty, Difficulty::Hard);
}

TEST_F(Journeys, KeepDeathsDamageAndLootThroughExitsASaveAndAnEdit) {
    for (int hit = 0; hit < 3; ++hit) strike({1});
    strike({2});
    const double wounded = state().find({2})->healthState.hp;
    useAt(3, Button::Interact);
    const fs::path file = tempFolder.path() / "save.toml";
    ASSERT_TRUE(writeSave(file, journey->save(*simulation), diagnostics));

    writeRoom("west.toml", ".P....s......s.w", "[[exit]]\nat = [3, 1]\nto = 'east'");
    const SaveGame save = readSave(file, diagnostics).value();
    begin(save.room, save);
    EXPECT_EQ(state().player.body.position.x, 9);
    useAt(9, Button::Interact);
    ASSERT_EQ(state().enemies.size(), 2U);
    EXPECT_EQ(state().enemies[0].body.position.x, 13.5);
    EXPECT_EQ(state().enemies[0].healthState.hp, wounded);
    EXPECT_LT(wounded, 3);
    int coins = state().playerProgress.wallet.coins;
    for (const Pickup& pickup : state().pickups) coins += pickup.lootDrop.coins;
    EXPECT_EQ(coins, 4);
    EXPECT_EQ(state().playerProgress.wallet.points, 1);
}

TEST_F(Journeys, LeaveTheShadeInItsRoomUntilADeathElsewhere) {
    begin(tempFolder.path() / "west.toml", SaveGame{.wallet = {12, 0}});
    useAt(15, Button::Down);
    die();
    useAt(3, Button::Interact);
    EXPECT_FALSE(state().playerProgress.droppedCoins);
    useAt(9, Button::Interact);
    EXPECT_EQ(state().playerProgress.droppedCoins.value().coins, 12);

    useAt(3, Button::Interact);
    useAt(15, Button::Down);
    die();
    useAt(15, Button::Interact);
    useAt(9, Button::Interact);
    EXPECT_EQ(roomName(), "west");
    EXPECT_FALSE(state().playerProgress.droppedCoins);
    EXPECT_EQ(state().playerProgress.wallet.coins, 0);
}

TEST_F(Journeys, StayWhereTheyAreIfAnExitLeadsNowhere) {
    begin(writeRoom("lost.toml", ".P",
                    "[[exit]]\nat = [3, 1]\nto = 'test_rom'\n[[exit]]\nat = [9, 1]\nto = 'east'\narrive = 'attic'"),
          {});
    useAt(3, Button::Interact);
    useAt(9, Button::Interact);
    EXPECT_EQ(roomName(), "lost");
    EXPECT_THAT(textOf(diagnostics), HasSubstr("lost.toml:9:6: error: this exit leads nowhere"));
    EXPECT_THAT(textOf(diagnostics), HasSubstr("did you mean 'test_room'?"));
    EXPECT_THAT(textOf(diagnostics), HasSubstr("'east' has no exit called 'attic'"));
}

TEST_F(Journeys, RefuseWiringThatCouldNeverWork) {
    const fs::path file = writeRoom("wired.toml", ".P", R"(
        actor = [{name = "hen", id = "walker", at = [5, 1], spawns_after = ["egg"], zone = [[1, 1]]},
                 {name = "egg", id = "walker", at = [7, 1], spawns_after = ["hen"]}]
        door = [{at = [9, 1], opens_after = ["hem"]}])");
    EXPECT_FALSE(loadRoom(file, {}, diagnostics));
    EXPECT_THAT(textOf(diagnostics), HasSubstr("'hen' waits for its own death"));
    EXPECT_THAT(textOf(diagnostics), HasSubstr("a zone is two corners"));
    EXPECT_THAT(textOf(diagnostics), HasSubstr("no actor is called 'hem'; did you mean 'hen'?"));
}

TEST(ShippedRooms, AreAllReachedFromTheTestRoomByExitsThatLeadBack) {
    const UseShippedData useShippedData;
    Diagnostics diagnostics;
    std::vector<fs::path> reached{builtInDataFolder() / "rooms" / "test_room.toml"};
    for (std::size_t index = 0; index < reached.size(); ++index) {
        const RoomDef room = loadRoom(reached[index], {}, diagnostics).value();
        for (const ExitDef& exit : room.exits) {
            const auto there = loadExitDestination(exit, reached[index], {}, diagnostics);
            ASSERT_TRUE(there && there->arrivalPosition) << exit.to << '\n' << textOf(diagnostics);
            if (std::ranges::count(reached, there->file) == 0) reached.push_back(there->file);
        }
    }
    std::vector<fs::path> shipped = listFolder(builtInDataFolder() / "rooms", diagnostics);
    std::erase_if(shipped, [](const fs::path& file) { return file.extension() != ".toml"; });
    EXPECT_THAT(reached, testing::UnorderedElementsAreArray(shipped));
}

} // namespace
} // namespace ledgehound::journey_test
