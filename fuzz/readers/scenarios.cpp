#include "harness.hpp"

#include <ledgehound/scenario/run_scenario.hpp>
#include <ledgehound/scenario/scenario_file.hpp>

namespace ledgehound::fuzz {

void readScenario(std::string_view bytes) {
    writeTempFile("input.txt", "0 right\n5 jump attack\n");
    writeTempFile("room.txt", "#.P..h.#\n########\n");
    Diagnostics diagnostics;
    auto scenario = loadScenario(writeTempFile("scenario.toml", bytes), {}, diagnostics);
    requireConsistentDiagnostics(scenario.has_value(), diagnostics);
    if (!scenario || !isSmallRoom(scenario->content.room())) return;

    scenario->def.seconds = std::min(scenario->def.seconds, 1.0);
    runScenario(*scenario, diagnostics);
}

} // namespace ledgehound::fuzz
