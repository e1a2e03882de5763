#pragma once

#include <ledgehound/lab/cheese/recorded_simulation.hpp>

#include <compare>
#include <limits>
#include <vector>

/// Button sequences that take the player from one standstill to the next.
namespace ledgehound {

/// One tile of floor or ladder, or the whole of a moving platform.
struct StandingPlaceKey {
    GroundContact groundContact = GroundContact::Air;
    std::int32_t platform = -1;
    int x = 0;
    int y = 0;

    static StandingPlaceKey fromBody(const Body& body);
    auto operator<=>(const StandingPlaceKey&) const = default;
};

/// Its times are ticks since take-off.
struct InputMacro {
    static constexpr Tick never = std::numeric_limits<Tick>::max();

    enum class MacroTakeoff : std::uint8_t {
        /// It walks or climbs as far as the next cell.
        WalkOneCell,
        /// It takes off where it stands.
        InPlace,
        /// It runs off a ledge close by, and takes off in coyote time.
        OffLedge
    };

    MacroTakeoff takeoff = MacroTakeoff::InPlace;
    /// -1 to the left, 1 to the right.
    int direction = 0;
    Tick jumpHoldTicks = 0;
    Tick steerStartTick = 0;
    Tick steerEndTick = never;
    Tick reverseDirectionTick = never;
    /// An action, or another jump, is pressed at this tick, and again at this interval.
    Buttons actionButtons;
    Tick actionTick = never;
    Tick actionIntervalTicks = never;
    /// Each wall jump turns it round.
    bool turnsAtEachAction = false;
    /// Held throughout: Up for a ladder, Down for a drop.
    Buttons extraHeldButtons;
};

enum class InputMacroResult : std::uint8_t { WalkedOneCell, Landed, Harmed, Failed };

/// Made of this player's moves, and timed to its jump.
std::vector<InputMacro> makeInputMacros(const Data& data, std::span<const std::string> grantedMoves = {});

/// Unless the player is harmed or lands nowhere, it ends at rest and ready for the next macro.
InputMacroResult runInputMacro(const InputMacro& macro, RecordedSimulation& run);

} // namespace ledgehound
