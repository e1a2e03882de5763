#pragma once

#include <ledgehound/core/time.hpp>

#include <algorithm>

namespace ledgehound {

/// Turns frames of any length into whole ticks.
class FrameClock {
public:
    /// Time beyond this in one frame is dropped, so that catching up after a stall cannot cause the next one.
    static constexpr double longestFrame = 0.1;

    /// How many ticks to run for a frame of `seconds`, with the game running at `speed` times real time.
    int advance(double seconds, double speed = 1) {
        owed_ += std::clamp(seconds, 0.0, longestFrame) * speed * ticksPerSecond;
        const int ticks = static_cast<int>(owed_);
        owed_ -= ticks;
        return ticks;
    }
    /// How far the frame lies between the last two ticks, from 0 to 1.
    double blend() const { return owed_; }

private:
    /// In ticks. Starting half-way keeps a 60 Hz display's jitter from giving frames of 0 and 2 ticks.
    double owed_ = 0.5;
};

} // namespace ledgehound
