#pragma once

#include <ledgehound/lab/cheesing/taped_run.hpp>

#include <compare>
#include <limits>
#include <vector>

/// The patterns of buttons that take the player from one standstill to the next.
namespace ledgehound {

/// One tile of floor or ladder, or the whole of a moving platform.
struct StandingCell {
    Footing footing = Footing::Air;
    std::int32_t platform = -1;
    int x = 0;
    int y = 0;

    static StandingCell of(const Body& body);
    auto operator<=>(const StandingCell&) const = default;
};

/// Its times are ticks since take-off.
struct Stunt {
    static constexpr Tick never = std::numeric_limits<Tick>::max();

    enum class Lead : std::uint8_t {
        /// It walks or climbs as far as the next cell.
        Step,
        /// It takes off where it stands.
        Spot,
        /// It runs off a ledge close by, and takes off in coyote time.
        Brink
    };

    Lead lead = Lead::Spot;
    /// -1 to the left, 1 to the right.
    int way = 0;
    Tick jumpFor = 0;
    Tick steerFrom = 0;
    Tick steerUntil = never;
    Tick turnAt = never;
    Tick dashAt = never;
    /// Held all the while: Up for a ladder, Down for a drop.
    Buttons also;
};

enum class StuntEnd : std::uint8_t { Stepped, Landed, Harmed, Nowhere };

/// Timed to this player's jump.
std::vector<Stunt> stuntsFor(const Data& data);

/// Unless it ends in harm or nowhere, it leaves the player at rest and ready for the next.
StuntEnd perform(const Stunt& stunt, TapedRun& run);

} // namespace ledgehound
