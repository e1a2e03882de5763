#pragma once

#include <ledgehound/nav/agent_params.hpp>

#include <atomic>

namespace ledgehound {

/// Whether `findRoute` would find a route on the navmesh of this terrain and profile. It bakes only as much as it
/// needs. Once `stop` is set it soon returns false.
bool hasGroundRoute(const Terrain& terrain, const AgentParams& profile, Vec2 from, Vec2 to,
                    const std::atomic<bool>& stop = {});

} // namespace ledgehound
