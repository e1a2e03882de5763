#pragma once

#include <ledgehound/sim/actors/player_input_tick.hpp>

/// Turns buttons into the player's abilities.
namespace ledgehound {

/// Call once a tick, after the running ability has advanced: pays for it, ends it if its button is released, and
/// follows a charge.
void updatePlayerAbility(const PlayerInputTick& input);

/// Starts the ability that the buttons ask for, if there is one and it can start.
void tryStartBoundAbility(const PlayerInputTick& input);

/// Whether this button would start an ability, in place of its usual move.
bool hasBoundAbility(const PlayerInputTick& input, Button button);

/// For an ability that a reaction asks for, which costs nothing.
void startRequestedAbility(const PlayerInputTick& input, AbilityId ability);

/// While an `aim` track runs, the player can turn, and the aim follows.
void updatePlayerAim(const PlayerInputTick& input);

/// Whether the meter holds this much. If not, a new press of `button` is reported.
bool checkMeterHolds(const PlayerInputTick& input, double cost, Button button);

} // namespace ledgehound
