#pragma once

#include <ledgehound/combat/health_state.hpp>
#include <ledgehound/defs/actor/loot.hpp>
#include <ledgehound/physics/body.hpp>

namespace ledgehound {

/// The pool's size. When it is full, the oldest pickup goes straight to the player.
inline constexpr std::size_t maxPickups = 128;

/// Coins or an item, lying in the room.
struct Pickup {
    LootDrop lootDrop;
    Body body;
    /// Where it was a tick ago, for drawing between ticks.
    Vec2 previousPosition;
    Tick droppedTick = distantPastTick;
};

} // namespace ledgehound
