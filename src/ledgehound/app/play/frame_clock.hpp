#pragma once

#include <ledgehound/core/time.hpp>

#include <algorithm>

namespace ledgehound {

/// Turns frames of any length into whole ticks.
class FrameClock {
public:
    /// Time beyond this in one frame is dropped, so that catching up after a stall cannot cause the next one.
    static constexpr double longestFrame = 0.1;
    /// A frame that answers a press shows at least this much of the tick that saw it.
    static constexpr double leastBlendOfPress = 0.5;

    /// How many ticks to run for a frame of `seconds`, with the game running at `speed` times real time.
    ///
    /// The `wanted` ticks, which a press is waiting for, run now even if they are not due. That time is borrowed, and
    /// paid back over the next frames, so pressing buttons never makes the game faster.
    int advance(double seconds, double speed = 1, int wanted = 0) {
        double passed = std::clamp(seconds, 0.0, longestFrame) * speed * ticksPerSecond;
        passed -= spend(stopped_, passed);
        if (stopped()) return 0;
        owed_ += passed - spend(borrowed_, passed * repaymentShare);
        if (wanted > 0 && speed >= 1 && borrowed_ < mostBorrowed) {
            const double loan = std::max(wanted + leastBlendOfPress - owed_, 0.0);
            owed_ += loan;
            borrowed_ += loan;
        }
        const int ticks = static_cast<int>(owed_);
        owed_ -= ticks;
        return ticks;
    }
    /// How far the frame lies between the last two ticks, from 0 to 1.
    double blend() const { return owed_; }

    /// Hit stop: holds the last tick on show for this long. Stops that overlap do not add up.
    void stopFor(double seconds) {
        if (seconds <= 0) return;
        stopped_ = std::max(stopped_, seconds * ticksPerSecond);
        owed_ = 1;
    }
    bool stopped() const { return stopped_ > 0; }

private:
    static constexpr double repaymentShare = 0.25;
    static constexpr double mostBorrowed = 4;

    /// Takes up to `most` out of `store`, and returns what it took.
    static double spend(double& store, double most) {
        const double taken = std::min(store, most);
        store -= taken;
        return taken;
    }

    /// All in ticks. Starting half-way keeps a 60 Hz display's jitter from giving frames of 0 and 2 ticks.
    double owed_ = 0.5;
    double borrowed_ = 0;
    double stopped_ = 0;
};

} // namespace ledgehound
