#pragma once

#include <ledgehound/core/box.hpp>

#include <utility>

namespace ledgehound {

/// Pause, speed and single steps: how fast the game loop should run ticks.
class PlaybackClock {
public:
    static constexpr Range speedRange{0.05, 2};

    bool paused() const { return paused_; }
    void setPaused(bool paused) { paused_ = paused; }
    /// Game seconds per real second while not paused.
    double speed() const { return speed_; }
    void setSpeed(double speed) { speed_ = speedRange.clamp(speed); }
    /// The speed, or 0 while paused.
    double timeScale() const { return paused_ ? 0 : speed_; }
    /// Pauses, and asks the loop to run one tick.
    void requestStep() {
        paused_ = true;
        ++requestedSteps_;
    }
    /// The number of steps requested since the last call.
    int takeRequestedSteps() { return std::exchange(requestedSteps_, 0); }

private:
    bool paused_ = false;
    double speed_ = 1;
    int requestedSteps_ = 0;
};

} // namespace ledgehound
