#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace ledgehound {

/// A moment or a duration, counted in simulation steps.
using Tick = std::int32_t;

inline constexpr Tick ticksPerSecond = 60;
inline constexpr double secondsPerTick = 1.0 / ticksPerSecond;

inline Tick secondsToTicks(double seconds) { return static_cast<Tick>(std::lround(seconds * ticksPerSecond)); }
constexpr double secondsIn(Tick ticks) { return static_cast<double>(ticks) / ticksPerSecond; }

/// A stretch of ticks.
struct TickSpan {
    Tick from = 0;
    Tick until = 0;

    bool isActive(Tick now) const { return now < until; }
    double progress(Tick now) const { return std::min(1.0, 1.0 * (now - from) / std::max(1, until - from)); }
};

} // namespace ledgehound
