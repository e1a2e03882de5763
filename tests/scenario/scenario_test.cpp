#include "support/paths.hpp"
#include "support/regex_matcher.hpp"
#include "support/temp_dir.hpp"

#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/fs/read_file.hpp>
#include <ledgehound/scenario/run_scenario.hpp>
#include <ledgehound/scenario/scenario_file.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace ledgehound::scenario_test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Its errors, or else its failures.
std::vector<std::string> problemsOf(const std::optional<Scenario>& scenario, Diagnostics& diagnostics) {
    const auto failures = scenario ? runScenario(*scenario, diagnostics).failures : std::vector<Diagnostic>{};
    std::vector<std::string> texts;
    for (const Diagnostic& fault : diagnostics.failed() ? diagnostics.all() : std::span{failures})
        texts.push_back(fault.text());
    return texts;
}

std::vector<std::string> faultsOfFile(const fs::path& file) {
    Diagnostics diagnostics;
    return problemsOf(loadScenario(file, {}, diagnostics), diagnostics);
}

std::vector<std::string> faultsOfText(std::string_view text, const DataOptions& data = {}) {
    Diagnostics diagnostics;
    return problemsOf(parseScenario(text, "s.toml", data, diagnostics), diagnostics);
}

std::vector<std::string> shippedStems() {
    const UseShippedData useShippedData;
    Diagnostics ignored;
    std::vector<std::string> stems;
    for (const fs::path& file : findScenarioFiles(builtInDataFolder() / "scenarios", ignored))
        stems.push_back(file.stem().string());
    return stems;
}

using ShippedScenario = testing::TestWithParam<std::string>;
TEST_P(ShippedScenario, Passes) {
    const UseShippedData useShippedData;
    EXPECT_THAT(faultsOfFile(builtInDataFolder() / "scenarios" / (GetParam() + ".toml")), IsEmpty());
}
INSTANTIATE_TEST_SUITE_P(Data, ShippedScenario, testing::ValuesIn(shippedStems()),
                         [](const auto& each) { return each.param; });

TEST(Scenarios, TextOfANewerFormatIsRefusedAsItsFileWouldBe) {
    EXPECT_THAT(faultsOfText("format = 2\n"), ElementsAre(HasSubstr("newer than this program")));
}

TEST(Scenarios, TheManualsExamplePasses) {
    const UseShippedData useShippedData;
    Diagnostics diagnostics;
    const std::string page = readText(sourcePath("docs") / "scenarios.md", diagnostics).value();
    const std::size_t start = page.find("format = 1");
    EXPECT_THAT(faultsOfText(page.substr(start, page.find("```", start) - start)), IsEmpty());
}

/// For six seconds a walker called Bob swipes at a player who stands still, while another is far off.
std::vector<std::string> problemsOfExpecting(std::string_view keys) {
    return faultsOfText(fmt::format(R"(expect = [{{ {} }}]
seconds = 6
spawn = [{{ id = "walker", at = [3.5, 1], name = "Bob" }}, {{ id = "walker", at = [28.5, 1], name = "Far" }}]
room = '''
..P...............#...........
##############################
''')",
                                    keys));
}

TEST(Scenarios, WhatHappensIsMet) {
    for (const char* const keys : {
             R"(who = "walker", enters = "Attack", because = "attackInRange", within = 1)",
             R"(who = "Bob", uses = "swipe", at_least = 2, at_most = 9)",
             R"(who = "Far", uses = "any", never = true)",
             R"(who = "Far", uses = "any", at_most = 1)",
             R"(who = "any", damages = "player", after = 3)",
             R"(who = "player", damaged_by = "Bob")",
             R"(who = "player", damaged_by = "terrain", never = true)",
             R"(who = "Bob", dies = false)",
             R"(who = "Bob", event = "spawn", within = 0.1)",
             R"(who = "hunter", event = "spawn", never = true)",
             R"(who = "Far", stays_in = [[30, 1], [19, 2]])",
             R"(who = "Far", reaches = [[19, 1], [30, 2]], after = 2)",
             R"(who = "walker", keeps_hp = 3)",
             R"(who = "player", ends_with_hp = [6, 6], within = 0.2)",
         })
        EXPECT_THAT(problemsOfExpecting(keys), IsEmpty()) << keys;
}

TEST(Scenarios, AFailureSaysWhatHappenedInstead) {
    const auto fails = [](std::string_view keys, const std::string& wanted, const std::string& instead) {
        EXPECT_THAT(
            problemsOfExpecting(keys),
            ElementsAre(testing::AllOf(testing::StartsWith("s.toml:1:11: error: expected that " + wanted + ", but"),
                                       HasSubstr(instead))));
    };
    fails(R"(who = "Bob", enters = "Attack", because = "hit")", "Bob enters Attack because hit",
          "because attackInRange at tick");
    fails(R"(who = "Bob", damages = "player", within = 0.2)", "Bob damages player within 0.2 s", "too late");
    fails(R"(who = "Bob", event = "spawn", after = 1)", "Bob has the event spawn after 1 s",
          "tick 0 (0.00 s), too early");
    fails(R"(who = "walker", uses = "swipe", never = true)", "walker never uses swipe", "it used swipe at tick");
    fails(R"(who = "Bob", uses = "swipe", at_most = 1)", "Bob uses swipe at most once", "which made 2 times");
    fails(R"(who = "Bob", uses = "swipe", at_least = 50)", "Bob uses swipe at least 50 times", "of 50 done");
    fails(R"(who = "Bob", takes = "jump")", "Bob takes a jump link", "tick 360 (6.00 s), and it had done nothing");
    fails(R"(who = "Far", damages = "player")", "Far damages player", "nothing of the kind");
    fails(R"(who = "Far", dies = true)", "Far dies", "nothing of the kind");
    fails(R"(who = "player", damaged_by = "Far")", "player takes damage from Far", "5 hp by Bob");
    fails(R"(who = "Far", reaches = [[0, 0], [5, 5]])", "Far reaches the area from (0, 0) to (5, 5)", "came nearest");
    fails(R"(who = "walker", stays_in = [[0, 0], [18, 5]])", "walker stays in the area from (0, 0) to (18, 5)",
          "it was at (28.");
    fails(R"(who = "player", keeps_hp = 6)", "player keeps at least 6 hp", "it had 5 hp");
    fails(R"(who = "Bob", ends_with_hp = [0, 2])", "Bob ends with 0 to 2 hp", "it had 3 hp at tick 360");
}

TEST(Scenarios, WhatCouldPassWithoutTestingAnythingIsAnError) {
    for (const auto& [keys, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {R"(who = "walker")", "expects nothing"},
             {R"(dies = true)", "has no 'who'"},
             {R"(who = "walkr", dies = false)", "did you mean 'walker'"},
             {R"(who = "hunter", dies = false)", "no 'hunter' takes part"},
             {R"(who = "player", damaged_by = "hunter", never = true)", "no 'hunter' takes part"},
             {R"(who = "Bob", uses = "swip", never = true)", "did you mean 'swipe'"},
             {R"(who = "Bob", event = "path_faild", never = true)", "did you mean 'path_failed'"},
             {R"(who = "Bob", enters = "attack")", "did you mean 'Attack'"},
             {R"(who = "Bob", dies = true, withn = 2)", "did you mean 'within'"},
             {R"(who = "player", enters = "Hurt", never = true)", "is for enemies"},
             {R"(who = "Bob", dies = true, uses = "swipe")", "already has 'dies'"},
             {R"(who = "Bob", dies = true, because = "hit")", "does not go with"},
             {R"(who = "Bob", keeps_hp = 1, never = true)", "does not go with"},
             {R"(who = "Bob", dies = true, at_least = 0)", "could never fail"},
             {R"(who = "Bob", dies = true, at_least = 3, at_most = 2)", "more than at_most"},
             {R"(who = "Bob", dies = false, within = 7)", "past the scenario's end"},
             {R"(who = "Bob", dies = false, after = 3, within = 2)", "leaves no time"},
             {R"(who = "Bob", stays_in = [[1, 1]])", "two corners"},
         })
        EXPECT_THAT(problemsOfExpecting(keys), ElementsAre(HasSubstr(cause))) << keys;
    EXPECT_THAT(faultsOfText(R"(room = "test_room")"), ElementsAre(HasSubstr("tests nothing")));
}

constexpr std::string_view fullHealth = "\n[[expect]]\nwho = 'player'\nends_with_hp = [9, 9]\n";

TEST(Scenarios, ErrorsPointIntoTheScenario) {
    const auto faults = [](std::string head) { return faultsOfText(head.append(fullHealth)); };
    EXPECT_THAT(faults("\nroom = 'test_rom'"), ElementsAre(HasRegex("s.toml:2:8: .*'test_room'")));
    EXPECT_THAT(faults("room = 'arena'\ninput = '''\n0 left\n9 jmup\n'''"), ElementsAre(HasSubstr("s.toml:4:3: ")));
    EXPECT_THAT(faults("room = 'arena'\n[set]\nwalker.move.run_sped = 1"), ElementsAre(HasSubstr("s.toml:3:")));
    EXPECT_THAT(faults("room = 'arena'\n[set]\nwalker.move.run_speed = -1"), ElementsAre(HasSubstr("s.toml:3:")));
    EXPECT_THAT(faults("room = 'arena'\nplayer_at = [900, 1]"), ElementsAre(HasSubstr("s.toml:2:13: ")));
    EXPECT_THAT(faults("room = 'arena'\nseconds = 1e300"), ElementsAre(HasSubstr("s.toml:2:11: ")));
    EXPECT_THAT(faults("[room]\ngrid = '''\n.P?\n###\n'''"), ElementsAre(HasSubstr("s.toml:3:3: ")));
}

TEST(Scenarios, TheCommandLineGoesOverTheScenariosSettings) {
    const std::string text = fmt::format("room = 'arena'\nseconds = 1\n[set]\nplayer.health.hp = 9{}", fullHealth);
    EXPECT_THAT(faultsOfText(text), IsEmpty());
    EXPECT_THAT(faultsOfText(text, {.settings = {"player.health.hp=4"}}), ElementsAre(HasSubstr("it had 4 hp")));
    EXPECT_THAT(faultsOfText(text, {.settings = {"player.hp=4"}}), ElementsAre(HasSubstr("--set:1:")));
}

TEST(Scenarios, FilesAreFoundFromTheScenarioAndReadAsPeopleSaveThem) {
    const TempFolder tempFolder;
    tempFolder.write("关卡/a room.toml", "grid = '''\n.P......\n########\n'''");
    tempFolder.write("关卡/walk.txt", "0 right\r\n");
    const fs::path file =
        tempFolder.write("关卡/deep/走.toml", "\xEF\xBB\xBFroom = '../a room.toml'\r\ninput_file = '../walk.txt'\r\n"
                                              "[[expect]]\r\nwho = 'player'\r\nreaches = [[7, 1], [8, 2]]\r\n");
    const fs::path broken = tempFolder.write("关卡/z.toml", "room = ");
    EXPECT_THAT(faultsOfFile(file), IsEmpty());
    Diagnostics diagnostics;
    EXPECT_THAT(findScenarioFiles(tempFolder.path(), diagnostics), ElementsAre(file, broken));
}

TEST(Scenarios, OneThatCannotFailIsAnError) {
    const auto textWith = [](std::string_view expectations) {
        return fmt::format("room = '''\n.Pw....\n####..#\n####..#\n'''\nseconds = 1\ngod = true\nexpect = [{{ {} }}]",
                           expectations);
    };
    for (const char* const keys :
         {"who = 'player', dies = false", "who = 'player', keeps_hp = 5", "who = 'player', ends_with_hp = [6, 6]",
          "who = 'player', damaged_by = 'any', never = true", "who = 'walker', damages = 'any', at_most = 2",
          "who = 'player', event = 'damage', never = true", "who = 'player', event = 'link', never = true",
          "who = 'walker', damaged_by = 'walker', never = true", "who = 'walker', ends_with_hp = [0, 3]",
          "who = 'player', event = 'spawn'", "who = 'any', event = 'door', never = true",
          "who = 'walker', enters = 'Wander', never = true", "who = 'walker', uses = 'any', at_most = 1000",
          "who = 'walker', stays_in = [[-99, -99], [99, 99]]",
          "who = 'walker', reaches = [[20, 0], [30, 9]], never = true",
          "who = 'walker', reaches = [[1, 0.5], [2, 1]], never = true"})
        EXPECT_THAT(faultsOfText(textWith(keys)), ElementsAre(HasSubstr("could never fail"))) << keys;
    for (const char* const keys : {"who = 'walker', keeps_hp = 1", "who = 'walker', stays_in = [[0, 0], [99, 99]]",
                                   "who = 'player', dies = false }, { who = 'walker', dies = false"})
        EXPECT_THAT(faultsOfText(textWith(keys)), IsEmpty()) << keys;
}

} // namespace
} // namespace ledgehound::scenario_test
