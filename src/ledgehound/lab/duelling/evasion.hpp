#pragma once

#include <ledgehound/lab/duelling/glimpse.hpp>

#include <optional>
#include <span>

/// The bot's rough sense of where its own moves lead. It knows one floor, and bodies that are in the way.
namespace ledgehound {

/// Running to a place on the floor, perhaps with a jump or a dash at once.
struct Footstep {
    enum class Spring : std::uint8_t { None, Jump, Dash };

    double toX = 0;
    Spring spring = Spring::None;
};

/// The fight as the bot believes it to be now.
struct Hunch {
    const Data& data;
    Body body;
    const Surface& floor;
    std::span<const SeenFoe> foes;
    std::span<const Peril> perils;

    struct Forecast {
        /// The first peril that hurts, and for how long anything does.
        const Peril* peril = nullptr;
        double exposure = 0;
        double endX = 0;
    };
    Forecast foresee(Footstep step, double seconds) const;

    /// The safest step. Among safe ones it likes those that are plain, and end near `wantedX`.
    Footstep evade(double wantedX, bool mayDash) const;
};

} // namespace ledgehound
