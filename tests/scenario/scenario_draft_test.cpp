#include "support/random_input_bot.hpp"
#include "support/temp_dir.hpp"

#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/toml/write_toml.hpp>
#include <ledgehound/scenario/live_scenario_checker.hpp>
#include <ledgehound/scenario/run_scenario.hpp>
#include <ledgehound/scenario/scenario_draft.hpp>
#include <ledgehound/scenario/scenario_file.hpp>
#include <ledgehound/sim/history.hpp>

#include <gmock/gmock.h>

#include <random>

namespace ledgehound::scenario_draft_test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Drafting : testing::Test {
    TempFolder tempFolder;
    Diagnostics diagnostics;
    ProjectPaths projectPaths{{}, {{{tempFolder.path()}}}};

    void TearDown() override {
        // Random play drags the player into walls.
        for (const Diagnostic& diagnostic : diagnostics.all())
            if (diagnostic.cause.find("is in a wall, so") == std::string::npos) ADD_FAILURE() << diagnostic.text();
    }

    Content load(const fs::path& room) {
        projectPaths.roomFile = findRoom(room, projectPaths.options, diagnostics).value();
        return {loadData(projectPaths.options.data, diagnostics).value(),
                loadRoom(room, projectPaths.options, diagnostics).value()};
    }
    Content duel() { return load(tempFolder.write("duel.txt", "............\n....P.w.....\n############\n")); }

    static void run(History& history, Tick ticks, Buttons held = {}) {
        while (ticks-- > 0) history.step(held);
    }
    ScenarioDraft draftOf(const History& history) {
        return createScenarioDraft(history.recording(), history.now(), history.simulation().content(), projectPaths,
                                   tempFolder.path() / "scenarios", diagnostics)
            .value();
    }
    /// With every suggestion.
    Scenario saved(ScenarioDraft draft) {
        for (SuggestedExpectation& suggestion : draft.suggestions) suggestion.isSelected = true;
        EXPECT_TRUE(saveScenario(draft, diagnostics)) << draft.text();
        return loadScenario(draft.file(), draft.data, diagnostics).value();
    }
};

TEST_F(Drafting, RandomPlayInEveryRoomBecomesAScenarioThatRunsTheSameAndPasses) {
    std::mt19937 random{5};
    for (const fs::path& room : listFolder(builtInDataFolder() / "rooms", diagnostics)) {
        const RoomDef thinned = loadRoomWithSmallCrowds(room.string());
        const Content content = load(
            thinned.crowds.empty() ? room : tempFolder.write("rooms/" + room.filename().string(), toToml(thinned)));
        History history{content, {.seed = random()}};
        history.apply(MoveActor{playerId, content.room().actors.back().at + Vec2{-2, 0.25}});
        for (int press = 0; press < 40; ++press) {
            // Each button is held a quarter of the time.
            const auto allowed = random();
            run(history, 17, Buttons::fromBits(allowed & random() & 0x1FFU));
        }
        history.seek(601);

        const ScenarioDraft draft = draftOf(history);
        EXPECT_THAT(draft.differencesFromRecording, IsEmpty()) << room;
        EXPECT_EQ(draft.def.room, room.stem());
        const ScenarioRunResult scenarioRun = runScenario(saved(draft), diagnostics);
        EXPECT_THAT(scenarioRun.failures, IsEmpty());
        EXPECT_EQ(scenarioRun.recording.length(), 601);
        EXPECT_EQ(scenarioRun.recording.checksums.back(), computeChecksum(history.simulation().state())) << room;
    }
}

TEST_F(Drafting, UnsavedValuesAndAnEditedRoomGoIntoTheFile) {
    tempFolder.write("enemies/小 兵.toml", "extends = 'walker'");
    const Content stored = duel();
    Data data = stored.data();
    data.enemies[data.findEnemy("walker").index()].abilities.front().params.windup = 0.9;
    RoomDef room = stored.room();
    room.signs.push_back({"'''\"好\"", {3, 3}});
    History history{{data, room}, {.spawns = {{.id = "小 兵", .at = {2, 1}}}}};
    run(history, 200);

    const ScenarioDraft draft = draftOf(history);
    EXPECT_THAT(draft.differencesFromRecording, IsEmpty());
    EXPECT_THAT(draft.text(), HasSubstr("\nwalker.ability.swipe.windup = 0.9\n"));
    const Scenario scenario = saved(draft);
    EXPECT_TRUE(scenario.content.data() == data);
    EXPECT_EQ(scenario.content.room().signs, room.signs);
}

TEST_F(Drafting, AnEditDuringTheRunGivesACaveat) {
    const Content content = duel();
    History history{content, {}};
    run(history, 150);
    Data data = content.data();
    data.enemies[data.findEnemy("walker").index()].move.runSpeed = 1;
    history.apply(SwapContent{content.withData(data)});
    run(history, 150);

    const ScenarioDraft draft = draftOf(history);
    EXPECT_THAT(draft.differencesFromRecording, ElementsAre(HasSubstr("runs differently")));
    EXPECT_EQ(draft.def.room, "../duel.txt");
    EXPECT_THAT(runScenario(saved(draft), diagnostics).failures, IsEmpty());
}

TEST_F(Drafting, OneThatWouldFailIsNotWrittenAndNoNameLeavesTheFolder) {
    History history{duel(), {}};
    Diagnostics refusals;
    EXPECT_FALSE(createScenarioDraft(history.recording(), 0, history.simulation().content(), projectPaths,
                                     tempFolder.path(), refusals));
    run(history, 100);
    ScenarioDraft draft = draftOf(history);
    draft.def.name = "../The \"猎人\": 2/3";
    EXPECT_EQ(draft.file(), tempFolder.path() / "scenarios" / "the_猎人_2_3.toml");
    EXPECT_EQ(saved(draft).def.name, draft.def.name);

    draft.def.name = "false";
    draft.suggestions = {{{.who = "walker", .verb = ExpectationVerb::Dies}, true}};
    EXPECT_FALSE(saveScenario(draft, refusals));
    EXPECT_FALSE(pathExists(draft.file()));
}

TEST_F(Drafting, TheLiveCheckerFollowsARunThatIsRewoundAndPlayedDifferently) {
    duel();
    const Scenario scenario =
        parseScenario("room = 'duel.txt'\nseconds = 2\nexpect = [{ who = 'player', reaches = [[0, 1], [2, 2]] }]",
                      tempFolder.path() / "s.toml", {}, diagnostics)
            .value();
    LiveScenarioChecker watch{scenario};
    History history{scenario.content, scenario.setup};
    run(history, 130, {Button::Left});
    watch.catchUp(history.recording());
    EXPECT_EQ(watch.verdictAt(0, 130).kind, ExpectationVerdict::Kind::Passed);
    EXPECT_EQ(watch.verdictAt(0, 10).kind, ExpectationVerdict::Kind::Pending);

    history.seek(0);
    history.apply(SetGodMode{true});
    run(history, 130);
    watch.catchUp(history.recording());
    EXPECT_EQ(watch.verdictAt(0, 130).kind, ExpectationVerdict::Kind::Failed);
}

} // namespace
} // namespace ledgehound::scenario_draft_test
