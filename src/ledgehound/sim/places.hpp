#pragma once

#include <ledgehound/physics/motor.hpp>
#include <ledgehound/sim/content.hpp>

/// Finding somewhere to put a body.
namespace ledgehound {

/// A body at rest at `feet`, or at the nearest place to it where it fits.
Body bodyAt(Vec2 feet, Vec2 size, const Terrain& terrain);

/// Where the feet of `box` would land if it fell straight down; empty over a pit or spikes.
std::optional<Vec2> safeFloorUnder(const Box& box, Surroundings& around);

/// The nearest floor that the player can stand on unhurt, if the room has one.
std::optional<Vec2> safeFloorNear(Vec2 feet, const Content& content);

/// The middle of the room's widest such floor.
std::optional<Vec2> widestSafeFloor(const Content& content);

} // namespace ledgehound
