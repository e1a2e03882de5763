#pragma once

#include <ledgehound/nav/ground/link_validator.hpp>

namespace ledgehound {

/// The links that the room's fixtures dictate, so that no wave need look for them: steps on and off ladders,
/// rides between a platform's calls, and teleports. They are proven like any other.
std::vector<NavLink> buildFixedLinks(const Terrain& terrain, const SurfaceMap& map, const AgentParams& profile);

} // namespace ledgehound
