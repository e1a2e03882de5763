#pragma once

#include <ledgehound/sim/content.hpp>
#include <ledgehound/sim/hosting/target_state.hpp>

/// Ways to change a run from outside, between two ticks.
namespace ledgehound {

/// If its body does not fit there, to the nearest safe place. The place becomes an enemy's home.
struct MoveActor {
    ActorId actor;
    Vec2 to;
};

struct SpawnEnemy {
    ArchetypeId kind;
    Vec2 at;
    Facing facing = Facing::Left;
};

/// Or a prop.
struct RemoveEnemy {
    ActorId actor;
};

struct SetGodMode {
    bool god = false;
};

struct SetDoorOpen {
    DoorId door;
    bool open = false;
};

/// A live edit. Running attacks and jumps end under the values that they began with.
struct SwapContent {
    Content content;
};

/// The buttons control this enemy instead of the player, and Attack uses this ability. Any other id ends possession.
struct PossessEnemy {
    ActorId actor;
    AbilityId ability{0};
};

/// From the next tick on, a host's target is like this.
struct SetTarget {
    TargetId target;
    TargetState state;
};

/// A hit from outside: on one enemy or prop, or else on every foe of `source` and every prop in `area`.
struct DealDamage {
    ActorId source;
    ActorId victim;
    Box area;
    DamageSpec damageSpec;
    /// The way that it pushes. Zero means away from `source`.
    Vec2 direction;
};

using Command = std::variant<MoveActor, SpawnEnemy, RemoveEnemy, SetGodMode, SetDoorOpen, SwapContent, PossessEnemy,
                             SetTarget, DealDamage>;

} // namespace ledgehound
