#pragma once

#include <ledgehound/nav/ground/surface.hpp>

namespace ledgehound {

/// Joins floors that a body walks between by stepping up and down a step. What goes on under a one-way step becomes a
/// floor of its own.
std::vector<Surface> joinFloorsAtSteps(std::vector<Surface> floors, const Terrain& terrain, const AgentParams& profile);

} // namespace ledgehound
