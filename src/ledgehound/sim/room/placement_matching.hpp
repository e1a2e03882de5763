#pragma once

#include <ledgehound/defs/room/room.hpp>

namespace ledgehound {

/// What each of `before` has become in `after`; not valid for one that is gone. A pair has the same kind and name.
/// Those that have not moved are paired first, so that adding or removing one disturbs no other.
std::vector<PlacementId> mapOldPlacementsToNew(std::span<const EnemyPlacement> before,
                                               std::span<const EnemyPlacement> after);

} // namespace ledgehound
