#pragma once

#include <ledgehound/defs/data.hpp>

#include <span>

/// What `extends` means for saving.
namespace ledgehound::editing {

/// One enemy before a save and after it.
struct EnemyBeforeAfter {
    const EnemyDef& before;
    const EnemyDef& after;
};

/// What to save of a child whose parent has changed. `unsaved` is how it loads while its own file is as it was.
/// Where it was not edited it follows the parent, unless that would leave it with an error.
EnemyDef rebaseChildEnemy(const EnemyBeforeAfter& parent, const EnemyBeforeAfter& child, const EnemyDef& unsaved);

/// The enemy to extend for the shortest file. Null if the defaults are nearer than any.
const EnemyDef* findBestParentEnemy(const EnemyDef& enemy, std::span<const EnemyDef> others);

} // namespace ledgehound::editing
