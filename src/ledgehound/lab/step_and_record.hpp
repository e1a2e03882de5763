#pragma once

#include <ledgehound/sim/history/recording.hpp>

/// A trial and its evidence replay are run by the same code. Only the replay has a `recording`, which receives every
/// input and command.
namespace ledgehound {

inline void stepAndRecord(Simulation& simulation, Buttons held, Recording* recording) {
    if (recording != nullptr)
        recording->step(simulation, held);
    else
        simulation.step(held);
}

inline void applyAndRecord(Simulation& simulation, const Command& command, Recording* recording) {
    if (recording != nullptr)
        recording->apply(simulation, command);
    else
        simulation.apply(command);
}

} // namespace ledgehound
