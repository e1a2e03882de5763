#pragma once

#include <ledgehound/sim/history/recording.hpp>

/// A trial and its witness are run by the same code. Only the witness has a `recording`, to which all that is done is
/// added.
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
