#pragma once

#include <ledgehound/sim/world.hpp>

/// Where the bodies of characters meet props. Characters stay on the motor, and are not in Box2D.
namespace ledgehound {

/// The tops of the solid props that the player can reach in this tick, as one-way edges.
std::span<const Edge> findPropTopsNearPlayer(World& world);

/// Each character that has walked into a prop pushes it. An enemy goes on through one that does not give way.
void pushPropsByWalkers(World& world);

/// After the props have moved: one that the player stands on carries it, and one that it has run into stops it.
void separatePlayerFromProps(World& world);

bool isPlayerOnProp(World& world);

} // namespace ledgehound
