#pragma once

#include <ledgehound/nav/ground/traversal.hpp>
#include <ledgehound/nav/mesh.hpp>

/// Getting back on the mesh, for a body that was knocked or put off it.
namespace ledgehound {

/// In the air with no link: comes straight down if there is a floor below, and else steers for the nearest.
MoveIntent steerTowardFloor(const Body& body, const NavMesh& mesh);

/// For a body in spikes or a forbidden area: a simulated walk or jump that ends on the nearest floor that it can reach.
std::optional<LinkTraversal> findHazardEscape(const Body& body, const NavMesh& mesh, CollisionQuery& collision);

} // namespace ledgehound
