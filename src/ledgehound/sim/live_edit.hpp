#pragma once

#include <ledgehound/sim/world.hpp>

namespace ledgehound {

/// Carries the run over to new content. Kinds and abilities are matched by id, and hp keeps its share of the whole.
/// An enemy whose kind is gone is removed, and a running ability that is gone is dropped. Enemies come, go and
/// move with their placements, and the player moves with its start.
void swapContent(World& world, const Content& content);

} // namespace ledgehound
