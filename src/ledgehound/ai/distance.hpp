#pragma once

#include <ledgehound/ai/brain.hpp>

namespace ledgehound {

/// Backs away or stands off, for one that waits its turn or has a `keep_away`. False if it is free to close in.
bool holdDistance(const Brain& brain);

} // namespace ledgehound
