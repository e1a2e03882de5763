#pragma once

#include <ledgehound/sim/world.hpp>

namespace ledgehound {

/// Moves the run to new content. Archetypes and abilities are matched by id, and hp keeps its fraction of the maximum.
/// An enemy or a running ability whose definition is gone is removed. Enemies are added, removed and moved with their
/// placements, and the player moves with its start.
void swapContent(World& world, const Content& content);

} // namespace ledgehound
