#pragma once

#include <ledgehound/sim/recording.hpp>

/// A trial and its witness are run by the same code. Only the witness has a `tape`, to which all that is done is added.
namespace ledgehound {

inline void stepOnTape(Simulation& simulation, Buttons held, Recording* tape) {
    if (tape != nullptr)
        tape->step(simulation, held);
    else
        simulation.step(held);
}

inline void applyOnTape(Simulation& simulation, const Command& command, Recording* tape) {
    if (tape != nullptr)
        tape->apply(simulation, command);
    else
        simulation.apply(command);
}

} // namespace ledgehound
