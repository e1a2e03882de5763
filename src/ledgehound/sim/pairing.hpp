#pragma once

#include <ledgehound/defs/room.hpp>

namespace ledgehound {

/// What each of `before` has become in `after`; not valid for one that is gone. A pair has the same kind and name.
/// Those that have not moved are paired first, so that adding or removing one disturbs no other.
std::vector<PlacementId> pairPlacements(std::span<const Placement> before, std::span<const Placement> after);

} // namespace ledgehound
