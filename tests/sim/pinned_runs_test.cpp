#include "support/paths.hpp"

#include <ledgehound/io/export/event_json_lines_writer.hpp>
#include <ledgehound/io/fs/atomic_file.hpp>
#include <ledgehound/io/fs/read_file.hpp>
#include <ledgehound/scenario/run_scenario.hpp>
#include <ledgehound/scenario/scenario_file.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>

/// Each scenario in tests/data/pinned has beside it the events and checksums of its run, which no refactoring may
/// change. Its expectations show that the run has the thing that it is named for. After a change of the rules that is
/// meant, run these tests with LEDGEHOUND_UPDATE_PINS=1 and review the difference.
namespace ledgehound::pinned_runs_test {
namespace {

const std::filesystem::path& pinnedFolder() {
    static const std::filesystem::path folder = sourcePath("tests/data/pinned");
    return folder;
}

std::vector<std::string> pinnedRunNames() {
    Diagnostics ignored;
    std::vector<std::string> names;
    for (const auto& file : findScenarioFiles(pinnedFolder(), ignored)) names.push_back(file.stem().string());
    return names;
}

/// The events, and after each second a hash of all its ticks' checksums.
std::string transcribe(const Scenario& scenario, const Recording& recording) {
    Simulation simulation{scenario.content, scenario.setup};
    EventJsonLinesWriter log{scenario.content.data(), scenario.content.room()};
    std::string text;
    std::uint32_t hash = 0;
    for (const std::uint32_t checksum : recording.checksums) {
        recording.replayTick(simulation);
        for (const Event& event : simulation.takeEvents()) log.write(event);
        hash = hash * 31 + checksum;
        if (simulation.state().tick % ticksPerSecond != 0) continue;
        text += fmt::format("{}checksum {:08x}\n", log.text(), hash);
        log.clear();
    }
    return text;
}

using PinnedRun = testing::TestWithParam<std::string>;

TEST_P(PinnedRun, IsTheSameAsInEveryBuild) {
    Diagnostics diagnostics;
    const auto scenario = loadScenario(pinnedFolder() / (GetParam() + ".toml"), {}, diagnostics);
    ASSERT_TRUE(scenario) << diagnostics.all().back().text();
    const ScenarioRunResult scenarioRun = runScenario(*scenario, diagnostics);
    for (const Diagnostic& failure : scenarioRun.failures) ADD_FAILURE() << failure.text();

    const std::string transcript = transcribe(*scenario, scenarioRun.recording);
    const std::filesystem::path pin = pinnedFolder() / (GetParam() + ".events");
    if (std::getenv("LEDGEHOUND_UPDATE_PINS") != nullptr) writeAtomically(pin, transcript, diagnostics);
    EXPECT_EQ(transcript, readText(pin, diagnostics).value_or(""));
}

INSTANTIATE_TEST_SUITE_P(Frozen, PinnedRun, testing::ValuesIn(pinnedRunNames()),
                         [](const auto& run) { return run.param; });

} // namespace
} // namespace ledgehound::pinned_runs_test
