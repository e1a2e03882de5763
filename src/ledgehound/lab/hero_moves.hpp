#pragma once

#include <ledgehound/lab/input_plan.hpp>
#include <ledgehound/sim/simulation.hpp>

/// The buttons that the lab tries, derived from the hero's data.
namespace ledgehound {

/// A button with what must be held beside it: a dash, a bound ability, or a way up or down.
struct HeroAction {
    ButtonMove move;
    /// It does nothing but hit what is near.
    bool onlyStrikes = false;
    /// Those that are bound to it.
    std::vector<AbilityId> abilities;
};

/// Those that the hero has now, and that can do something near where it stands.
std::vector<HeroAction> listHeroActions(const Simulation& simulation);

constexpr Facing oppositeOf(Facing side) { return side == Facing::Right ? Facing::Left : Facing::Right; }
constexpr Button buttonToward(Facing side) { return side == Facing::Right ? Button::Right : Button::Left; }

/// One thing at a time, the plainest first: a run, a jump or an action, in place or to either side.
std::vector<ButtonMove> listSimpleMoves(std::span<const HeroAction> actions, Facing firstSide);

/// Every combination of a run, a jump and an action. Jump is left up, pressed, or kept down.
std::vector<ButtonMove> listCombinedMoves(std::span<const HeroAction> actions, Facing firstSide);

} // namespace ledgehound
