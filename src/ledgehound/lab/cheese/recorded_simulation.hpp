#pragma once

#include <ledgehound/sim/history/recording.hpp>

namespace ledgehound {

/// A simulation, and its recording if it is to become an evidence replay.
struct RecordedSimulation {
    Simulation simulation;
    std::optional<Recording> recording;

    static RecordedSimulation create(const Content& content, const Setup& setup, bool record);

    const State& state() const { return simulation.state(); }
    const Body& player() const { return state().player.body; }
    void apply(const Command& command);
    /// Runs a tick, and says whether the player came through it unharmed.
    bool step(Buttons held = {});
};

} // namespace ledgehound
