#pragma once

#include <ledgehound/sim/world.hpp>

/// The tracks that change more than their own actor, and so act one actor at a time: teleports and emitters.
namespace ledgehound {

/// Where a teleport track that is due puts an actor. Nothing if there is no safe place.
std::optional<Vec2> findTeleportEnd(World& world, Actor& actor, const MoveTrack& track, std::size_t index);

} // namespace ledgehound
