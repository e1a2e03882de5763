#pragma once

#include <ledgehound/sim/content.hpp>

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

using Command = std::variant<MoveActor, SpawnEnemy, RemoveEnemy, SetGodMode, SetDoorOpen, SwapContent, PossessEnemy>;

} // namespace ledgehound
