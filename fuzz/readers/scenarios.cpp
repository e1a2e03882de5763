#include "harness.hpp"

#include <ledgehound/io/scenarios/scenario_file.hpp>
#include <ledgehound/io/scenarios/trial.hpp>

namespace ledgehound::fuzz {

void readScenario(std::string_view bytes) {
    written("input.txt", "0 right\n5 jump attack\n");
    written("room.txt", "#.P..h.#\n########\n");
    Diagnostics diagnostics;
    auto scenario = loadScenario(written("scenario.toml", bytes), {}, diagnostics);
    requireVerdict(scenario.has_value(), diagnostics);
    if (!scenario || !isSmall(scenario->content.room())) return;

    scenario->def.seconds = std::min(scenario->def.seconds, 1.0);
    runScenario(*scenario, diagnostics);
}

} // namespace ledgehound::fuzz
