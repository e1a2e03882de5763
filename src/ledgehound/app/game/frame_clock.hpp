#pragma once

#include <ledgehound/core/time.hpp>

#include <algorithm>

namespace ledgehound {

/// Turns frames of any length into whole ticks.
class FrameClock {
public:
    /// Time beyond this in one frame is dropped, so that catching up after a stall cannot cause the next one.
    static constexpr double maxFrameSeconds = 0.1;
    /// A frame that handles a press shows at least this fraction of the tick that read it.
    static constexpr double minInterpolationAfterPress = 0.5;

    /// How many ticks to run for a frame of `seconds`, with the game running at `speed` times real time.
    ///
    /// The `wanted` ticks, which a press is waiting for, run now even if they are not due. That time is borrowed, and
    /// paid back over the next frames, so pressing buttons never makes the game faster.
    int advance(double seconds, double speed = 1, int wanted = 0) {
        double passed = std::clamp(seconds, 0.0, maxFrameSeconds) * speed * ticksPerSecond;
        passed -= takeUpTo(hitStopTicks_, passed);
        if (inHitStop()) return 0;
        accumulatedTicks_ += passed - takeUpTo(borrowedTicks_, passed * borrowRepayFraction);
        if (wanted > 0 && speed >= 1 && borrowedTicks_ < maxBorrowedTicks) {
            const double loan = std::max(wanted + minInterpolationAfterPress - accumulatedTicks_, 0.0);
            accumulatedTicks_ += loan;
            borrowedTicks_ += loan;
        }
        const int ticks = static_cast<int>(accumulatedTicks_);
        accumulatedTicks_ -= ticks;
        return ticks;
    }
    /// How far the frame lies between the last two ticks, from 0 to 1.
    double interpolationFraction() const { return accumulatedTicks_; }

    /// Freezes the picture on the last tick for this long. Overlapping hit stops do not add up.
    void startHitStop(double seconds) {
        if (seconds <= 0) return;
        hitStopTicks_ = std::max(hitStopTicks_, seconds * ticksPerSecond);
        accumulatedTicks_ = 1;
    }
    bool inHitStop() const { return hitStopTicks_ > 0; }

private:
    static constexpr double borrowRepayFraction = 0.25;
    static constexpr double maxBorrowedTicks = 4;

    /// Takes up to `most` out of `store`, and returns what it took.
    static double takeUpTo(double& store, double most) {
        const double taken = std::min(store, most);
        store -= taken;
        return taken;
    }

    /// All in ticks. Starting half-way keeps a 60 Hz display's jitter from giving frames of 0 and 2 ticks.
    double accumulatedTicks_ = 0.5;
    double borrowedTicks_ = 0;
    double hitStopTicks_ = 0;
};

} // namespace ledgehound
