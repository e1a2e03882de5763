#pragma once

#include <ledgehound/ai/brain.hpp>

namespace ledgehound {

/// Those of its weapons that are ready, but cannot be used from where it stands.
ReachSet weaponsOutOfPosition(const Brain& brain);

/// Backs away or stands off, for one that waits its turn or has a `keep_away`. False if it is free to close in.
bool holdDistance(const Brain& brain);

} // namespace ledgehound
