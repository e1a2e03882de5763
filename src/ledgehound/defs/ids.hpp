#pragma once

#include <ledgehound/core/enum_names.hpp>
#include <ledgehound/core/id.hpp>
#include <ledgehound/core/vec2.hpp>

namespace ledgehound {

/// Never reused within a run: the player is 0, and enemies count from 1 in the order of their spawning.
using ActorId = Id<struct ActorTag>;
inline constexpr ActorId playerId{0};

/// Indices into Data::enemies, an owner's abilities, RoomDef::actors, RoomDef::doors and TerrainDef::platforms.
using ArchetypeId = Id<struct ArchetypeTag>;
using AbilityId = Id<struct AbilityTag>;
using PlacementId = Id<struct PlacementTag>;
using DoorId = Id<struct DoorTag>;
using PlatformId = Id<struct PlatformTag>;
/// Indices into RoomDef::checkpoints and RoomDef::exits.
using CheckpointId = Id<struct CheckpointTag>;
using ExitId = Id<struct ExitTag>;

enum class Facing : std::uint8_t { Left, Right };
constexpr auto enumValueNames(Facing) { return names("left", "right"); }

constexpr double sign(Facing facing) { return facing == Facing::Left ? -1.0 : 1.0; }
/// An offset written for a right-facing actor, as it applies to one with this facing.
constexpr Vec2 mirrorByFacing(Vec2 offset, Facing facing) { return {offset.x * sign(facing), offset.y}; }
/// The facing that looks along `dx`, or `otherwise` if that is zero.
constexpr Facing facingFromDirection(double dx, Facing otherwise) {
    return dx > 0 ? Facing::Right : dx < 0 ? Facing::Left : otherwise;
}

} // namespace ledgehound
