#pragma once

#include <ledgehound/core/function_ref.hpp>
#include <ledgehound/sim/content.hpp>
#include <ledgehound/sim/history/used_data.hpp>

namespace ledgehound {

/// Bakes the navmeshes that a run can come to need, so that no tick has to: those of `enemyIds` and of what they spawn,
/// at each speed that a slow, a modifier or a boss phase can give them, and then with the doors as they may be next.
/// It changes only how long a tick takes. It returns soon after `isCancelled` is true.
void prebakeNavMeshes(const Content& content, const EnemyIdSet& enemyIds, DoorSet closedDoors,
                      FunctionRef<bool()> isCancelled);

} // namespace ledgehound
