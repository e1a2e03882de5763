#pragma once

#include <ledgehound/nav/query/safe_place.hpp>
#include <ledgehound/physics/motor.hpp>
#include <ledgehound/sim/content.hpp>

/// Finding somewhere to put a body.
namespace ledgehound {

/// A body at rest at `feet`, or at the nearest place to it where it fits.
Body makeBodyAtNearestFreePosition(Vec2 feet, Vec2 size, const Terrain& terrain);

/// The safe place nearest to `feet` with no wall between, however far off that is.
std::optional<Vec2> findNearestSafePosition(const AgentParams& profile, Vec2 feet, GroundRequirement support,
                                            const Terrain& terrain);

/// A body at rest at `feet`. If it does not fit there, it goes to a safe place on the same side of every wall.
Body makeSafelyPlacedBody(const AgentParams& profile, Vec2 feet, GroundRequirement support, const Terrain& terrain);

/// Where the feet of `box` would land if it fell straight down; empty over a pit or spikes.
std::optional<Vec2> findSafeFloorBelow(const Box& box, CollisionQuery& collision);

/// The nearest floor that the player can stand on unhurt, if the room has one.
std::optional<Vec2> findNearestSafeFloor(Vec2 feet, const Data& data, const Terrain& terrain);

/// The middle of the room's widest such floor.
std::optional<Vec2> findWidestSafeFloor(const Content& content);

} // namespace ledgehound
