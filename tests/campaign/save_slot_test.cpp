#include "support/environment.hpp"
#include "support/regex_matcher.hpp"
#include "support/temp_dir.hpp"

#include <ledgehound/campaign/save_slot.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace ledgehound::save_slot_test {
namespace {

using testing::HasSubstr;

/// Two joined rooms, a script that walks from one to the other, and a user's folder of the test's own.
struct Saving : testing::Test {
    TempFolder tempFolder;
    Diagnostics diagnostics;
    std::filesystem::path userFolder = tempFolder.path() / "user";

    Saving() {
        const std::string grid = "grid = '''\n....\n.P..\n############\n'''\n";
        tempFolder.write("west.toml", grid + "[[exit]]\nat = [2, 1]\nto = 'east'");
        tempFolder.write("east.toml", grid + "[[exit]]\nat = [9, 1]\nto = 'west'\n[[checkpoint]]\nat = [4, 1]");
        tempFolder.write("input", "2 interact\n3\n6 teleport 4,1\n");
        setEnvironmentVariable("XDG_DATA_HOME", userFolder.string());
    }

    int run(std::string_view arguments) const { return runProgram(tempFolder.path(), arguments); }

    SaveGame saved(const std::string& name) { return readSave(tempFolder.path() / name, diagnostics).value(); }
};

TEST_F(Saving, CountedFramesAgreeWithSimOnTheHashAndLeaveTheSettingsAlone) {
    tempFolder.write("config/ledgehound/settings.toml", "[damaged");
    tempFolder.write("keys", "0 right attack\n10 jump\n20 attack\n");
    setEnvironmentVariable("XDG_CONFIG_HOME", (tempFolder.path() / "config").string());
    const std::string options = " west.toml --input keys --spawn hunter@2.5,1";
    setEnvironmentVariable("SPDLOG_LEVEL", "debug");
    const int status = run("play --frames 30" + options);
    setEnvironmentVariable("SPDLOG_LEVEL", "");
    ASSERT_EQ(status, 0);
    const std::string log = tempFolder.read(".err");
    EXPECT_THAT(log, testing::Not(HasSubstr("settings.toml")));

    ASSERT_EQ(run("sim --quiet --ticks 30" + options), 0);
    EXPECT_THAT(log, HasSubstr("hash " + nlohmann::json::parse(tempFolder.read(".out")).at("hash").get<std::string>()));
}

TEST_F(Saving, AGameIsSavedToTheGivenFileAndContinued) {
    ASSERT_EQ(run("play west.toml --input input --frames 10 --difficulty hard --save s.toml"), 0);
    const SaveGame first = saved("s.toml");
    EXPECT_THAT(first.room, testing::EndsWith("east.toml"));
    EXPECT_EQ(first.at, (Vec2{4, 1}));
    EXPECT_EQ(first.difficulty, Difficulty::Hard);
    ASSERT_EQ(run("play --frames 2 --save s.toml"), 0);
    SaveGame later = first;
    later.stats.ticks += 2;
    EXPECT_TRUE(saved("s.toml") == later);
}

TEST_F(Saving, AScriptedGameLeavesTheUsersFolderAlone) {
    ASSERT_EQ(run("play west.toml --input input --frames 10"), 0);
    EXPECT_FALSE(std::filesystem::exists(userFolder));
}

TEST_F(Saving, ADamagedOrNewerSaveStopsTheGameAndIsKept) {
    for (const std::string text : {"format = 1\n[play", "format = 2\n[end]\n"}) {
        tempFolder.write("s.toml", text);
        EXPECT_EQ(run("play --frames 2 --save s.toml"), 2);
        EXPECT_THAT(tempFolder.read(".err"), HasRegex("s.toml:[0-9]+:[0-9]+: error"));
        EXPECT_EQ(tempFolder.read("s.toml"), text);
    }
}

TEST_F(Saving, ANewGameSavesOnlyAfterProgressAndKeepsTheOldSave) {
    tempFolder.write("user/ledgehound/save.toml", "the journey before");
    SaveSlot slot{{}, false};
    EXPECT_FALSE(slot.load(diagnostics));
    EXPECT_FALSE(slot.shouldSaveOnQuit());
    for (const char* room : {"first", "second"}) ASSERT_TRUE(slot.store({.room = room}, diagnostics));
    EXPECT_TRUE(slot.shouldSaveOnQuit());
    EXPECT_EQ(tempFolder.read("user/ledgehound/save.1.toml"), "the journey before");
    EXPECT_FALSE(std::filesystem::exists(userFolder / "ledgehound/save.2.toml"));
    EXPECT_EQ(SaveSlot({.continueSavedGame = true}, false).load(diagnostics).value().room, "second");
}

TEST_F(Saving, SimReportsAnExitAndCheckOneThatLeadsNowhere) {
    ASSERT_EQ(run("sim west.toml --input input --until exit"), 0);
    EXPECT_THAT(tempFolder.read(".out"), HasSubstr(R"({"tick":2,"event":"exit","actor":0,"exit":1,"to":"east"})"));
    EXPECT_EQ(run("check west.toml"), 0);
    std::filesystem::remove(tempFolder.path() / "east.toml");
    EXPECT_EQ(run("check west.toml"), 2);
    EXPECT_THAT(tempFolder.read(".err"), HasSubstr("west.toml:8:6: error: this exit leads nowhere"));
}

} // namespace
} // namespace ledgehound::save_slot_test
