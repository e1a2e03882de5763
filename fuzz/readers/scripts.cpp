#include "harness.hpp"

#include <ledgehound/io/data/input_script.hpp>
#include <ledgehound/sim/simulation.hpp>

namespace ledgehound::fuzz {

void readScript(std::string_view bytes) {
    Diagnostics diagnostics;
    const auto script = loadInputScript(writeTempFile("input.txt", bytes), diagnostics);
    requireConsistentDiagnostics(script.has_value(), diagnostics);
    if (!script) return;

    const auto again = parseInputScript(formatInputScript(*script), "written", diagnostics);
    require(again && formatInputScript(*again) == formatInputScript(*script), "a written script reads back");

    Simulation simulation{smallTestContent(), Setup{.spawns = {{.id = "hunter", .at = {5.5, 1}}}}};
    for (Tick tick = 0; tick < 40; ++tick) {
        if (const auto to = script->teleportTargetAtTick(tick)) simulation.apply(MoveActor{playerId, *to});
        simulation.step(script->heldAt(tick));
    }
}

} // namespace ledgehound::fuzz
