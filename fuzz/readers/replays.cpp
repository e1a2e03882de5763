#include "harness.hpp"

#include <ledgehound/io/replay/replay_file.hpp>

namespace ledgehound::fuzz {

void readReplay(std::string_view bytes) {
    Diagnostics diagnostics;
    const auto replay = loadReplay(writeTempFile("run.replay", bytes), diagnostics);
    requireConsistentDiagnostics(replay.has_value(), diagnostics);
    if (!replay) return;

    // Unlike --verify, the window plays on past a tick that differs.
    for (const Recording& run : replay->runs) {
        if (!isSmallRoom(run.contentVersionAt(run.length()).room()) || !isSmallRoom(run.start.room())) continue;
        Simulation simulation = run.begin();
        while (simulation.state().tick < std::min(run.length(), ticksPerSecond)) {
            run.replayTick(simulation);
            simulation.takeEvents();
            computeChecksum(simulation.state());
        }
    }
}

} // namespace ledgehound::fuzz
