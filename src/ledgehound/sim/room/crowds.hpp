#pragma once

#include <ledgehound/core/diagnostic.hpp>
#include <ledgehound/sim/content.hpp>

#include <vector>

/// A room's crowds: where their members stand, and putting them there.
namespace ledgehound {

struct World;

/// In all the crowds of one room.
inline constexpr int maxCrowdMembers = 50'000;

/// The feet of each member, spread evenly over the safe floors of the crowd's area. None if it has no such floor.
std::vector<Vec2> computeCrowdPositions(const CrowdDef& crowd, Vec2 bodySize, const Terrain& terrain);

void checkCrowds(const Content& content, Diagnostics& diagnostics);
void spawnCrowds(World& world);

} // namespace ledgehound
