#pragma once

#include <ledgehound/sim/actors/character_input.hpp>
#include <ledgehound/sim/world.hpp>

namespace ledgehound {

/// The player and its buttons in one tick.
struct PlayerInputTick {
    World& world;
    Buttons held;
    Buttons pressed;
    Player& player = world.state.player;
    Tick now = world.now();

    double sidewaysInput() const { return inputAxis(held, Button::Left, Button::Right); }
    double speedMultiplier() const { return player.healthState.speedMultiplier(now) * player.modifiers.speed; }
    bool isCrouching() const { return player.body.size.y < world.data().player.size.y; }
    /// Whether the running ability has a cancel track open for this button.
    bool cancelsAbility(Button button) const {
        return player.abilityState.cast && player.abilityState.cast->activity.cancelButtons.has(button);
    }
    void report(MoveEventKind kind) const { world.eventSink(playerId)(PlayerMoveEvent{kind, player.body.position}); }
};

} // namespace ledgehound
