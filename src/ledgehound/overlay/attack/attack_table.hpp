#pragma once

#include <ledgehound/defs/actor/enemy.hpp>
#include <ledgehound/io/toml/source_map.hpp>

namespace ledgehound {

/// An enemy's attacks side by side: share, timing, damage, and where each is written. Call it inside a window.
/// Returns the one that was clicked.
std::optional<std::string> drawAttackTable(const EnemyDef& enemy, const SourceMap& origins);

} // namespace ledgehound
