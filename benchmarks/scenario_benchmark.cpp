#include "growth.hpp"

#include <ledgehound/scenario/run_scenario.hpp>
#include <ledgehound/scenario/scenario_file.hpp>

#include <fmt/format.h>
#include <tbb/global_control.h>

namespace ledgehound {
namespace {

/// As many expectations as spawns. In `expectation`, {0} stands for a spawn's number.
std::string scenarioOf(int count, std::string_view expectation) {
    const auto width = static_cast<std::size_t>(count) + 20;
    std::string text = fmt::format("seconds = 2\nroom = '''\n{:.<{}}\n{}\n'''\n", "P", width, std::string(width, '#'));
    for (int index = 0; index < count; ++index)
        text += fmt::format("[[spawn]]\nname = 'a{}'\nid = 'walker'\nat = [{}, 1]\n[[expect]]\n{}\n", index, 15 + index,
                            fmt::format(fmt::runtime(expectation), index));
    return text;
}

void growScenario(benchmark::State& state, std::string_view expectation) {
    // Only the larger run would be shared among threads, whose waiting counts as processor time.
    const tbb::global_control oneThread{tbb::global_control::max_allowed_parallelism, 1};
    reportScaling(
        state, [&](int count) { return scenarioOf(count, expectation); }, 500,
        [](const std::string& text) {
            Diagnostics diagnostics;
            Scenario scenario = parseScenario(text, "growth.toml", {}, diagnostics).value();
            ScenarioRunResult scenarioRun = runScenario(scenario, diagnostics);
            return std::pair{std::move(scenario), std::move(scenarioRun)};
        });
}

GROWTH(growScenario, byName, "who = 'a{0}'\nkeeps_hp = 1");
GROWTH(growScenario, byKind, "who = 'walker'\nkeeps_hp = 1");
GROWTH(growScenario, areas, "who = 'any'\nreaches = [[{0}, 5], [{0}.5, 6]]\nnever = true");

} // namespace
} // namespace ledgehound
