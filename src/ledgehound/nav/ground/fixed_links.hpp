#pragma once

#include <ledgehound/nav/ground/link_validator.hpp>

namespace ledgehound {

/// The links that need no jump search: getting on and off ladders, rides between a platform's stops, and teleports.
/// They are validated like any other link.
std::vector<NavLink> buildLadderRideAndTeleportLinks(const Terrain& terrain, const SurfaceMap& map,
                                                     const AgentParams& profile);

} // namespace ledgehound
