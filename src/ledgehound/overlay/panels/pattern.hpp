#pragma once

#include <ledgehound/defs/enemy.hpp>
#include <ledgehound/io/origins.hpp>

namespace ledgehound {

/// An enemy's attacks side by side: share, timing, damage, and where each is written. Call it inside a window.
void drawPattern(const EnemyDef& enemy, const Origins& origins);

} // namespace ledgehound
