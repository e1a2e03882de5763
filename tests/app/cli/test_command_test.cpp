#include "support/temp_dir.hpp"

#include <ledgehound/app/cli/commands.hpp>
#include <ledgehound/app/cli/test_command.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/replay/replay_file.hpp>

#include <gmock/gmock.h>

namespace ledgehound::test_command_test {
namespace {

using testing::HasSubstr;
using testing::Not;

struct TestCommand : testing::Test {
    TempFolder tempFolder;

    void write(const std::string& file, const std::string& dies, const std::string& head = "") const {
        tempFolder.write(file,
                         head + "\nseconds = 1\nroom = '''\n.P.\n###\n'''\n[[expect]]\nwho = 'player'\ndies = " + dies);
    }
    int test(const std::string& path) const {
        return runTestCommand(
            {.paths = {tempFolder.path() / path}, .junitFile = tempFolder.path() / "out" / "report.xml"});
    }
    std::string report() const { return tempFolder.read("out/report.xml"); }
};

TEST_F(TestCommand, TheStatusIsThatOfTheWorstAndNoFileHidesAnother) {
    write("all/pass.toml", "false");
    EXPECT_EQ(test("all"), 0);
    EXPECT_FALSE(pathExists(tempFolder.path() / "out" / "failed-scenarios"));
    write("all/deep/fail.toml", "true");
    EXPECT_EQ(test("all"), 1);
    write("all/bad.toml", "maybe");
    EXPECT_EQ(test("all"), 2);
    EXPECT_THAT(report(), HasSubstr(R"(tests="3" failures="1" errors="1")"));
    EXPECT_THAT(report(), HasSubstr(R"(<failure message="expected that player dies, but)"));
}

TEST_F(TestCommand, FindingNoScenarioIsAnError) {
    tempFolder.write("rooms/a.toml", "grid = '.P.'");
    EXPECT_EQ(test("rooms"), 2);
    EXPECT_EQ(test("missing.toml"), 2);
    EXPECT_THAT(report(), HasSubstr(R"(errors="1")"));
}

TEST_F(TestCommand, EachFailureLeavesAReplayNamedAfterItsFile) {
    write("all/a/fail.toml", "true", "name = '../elsewhere'");
    write("all/b/fail.toml", "true");
    EXPECT_EQ(test("all"), 1);
    for (const char* const name : {"fail.replay", "fail-2.replay"}) {
        Diagnostics diagnostics;
        const auto replay = loadReplay(tempFolder.path() / "out" / "failed-scenarios" / name, diagnostics);
        ASSERT_TRUE(replay) << name;
        EXPECT_EQ(replay->runs.front().length(), ticksPerSecond);
        EXPECT_EQ(findFirstDesyncTick(replay->runs.front()), std::nullopt);
    }
}

TEST_F(TestCommand, AnyNameIsTextInTheReport) {
    write("odd.toml", "false", R"(name = "<a> & \"猎\" \u0001\u0000\uFFFF.")");
    EXPECT_EQ(test("odd.toml"), 0);
    EXPECT_THAT(report(), HasSubstr(" &amp; &quot;猎&quot; \uFFFD\uFFFD\uFFFD."));
    EXPECT_THAT(report(), Not(HasSubstr("<a>")));
}

TEST_F(TestCommand, CheckReadsScenariosAsScenariosAndLeavesFailingToTest) {
    tempFolder.write("scenarios/walk.txt", "0 right\n");
    write("scenarios/fail.toml", "true", "input_file = 'walk.txt'");
    EXPECT_EQ(runCheckCommand({.paths = {tempFolder.path()}}), 0);
    write("scenarios/bad.toml", "1");
    EXPECT_EQ(runCheckCommand({.paths = {tempFolder.path()}}), 2);
    EXPECT_EQ(runCheckCommand({.data = {{tempFolder.path()}}}), 2);
}

} // namespace
} // namespace ledgehound::test_command_test
