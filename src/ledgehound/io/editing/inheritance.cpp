#include <ledgehound/defs/data_diff.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/io/editing/inheritance.hpp>

namespace ledgehound::editing {
namespace {

/// Under one id, so that the paths of any two enemies agree.
Data wrapEnemyInData(EnemyDef enemy) {
    enemy.id = "enemy";
    return {.enemies = {std::move(enemy)}};
}

/// Whether the paths are the same, or one lies in the other.
bool valuePathsOverlap(const std::string& one, const std::string& other) {
    return one == other || one.starts_with(other + '.') || other.starts_with(one + '.');
}

std::ptrdiff_t countValidationErrors(const Data& data) {
    return std::ranges::count(validate(data), Severity::Error, &ValidationProblem::severity);
}

/// A file that extends another cannot reorder what it inherits, nor put anything before it.
template <class Item> bool keepsInheritedOrder(const std::vector<Item>& inherited, const std::vector<Item>& wanted) {
    auto next = wanted.begin();
    for (const Item& item : inherited)
        if (std::ranges::count(wanted, item.id, &Item::id) > 0 && (next++)->id != item.id) return false;
    return true;
}

/// About how many lines it takes to make one into the other.
int estimateDiffLines(const EnemyDef& from, const EnemyDef& to) {
    constexpr int linesOfItem = 10;
    constexpr int linesOfRemoval = 4;
    int lines = 0;
    for (const DataChange& change : diffData(wrapEnemyInData(from), wrapEnemyInData(to)))
        lines += change.kind == DataChange::Kind::Added     ? linesOfItem
                 : change.kind == DataChange::Kind::Removed ? linesOfRemoval
                                                            : 1;
    return lines;
}

} // namespace

EnemyDef rebaseChildEnemy(const EnemyBeforeAfter& parent, const EnemyBeforeAfter& child, const EnemyDef& unsaved) {
    Data rebased = wrapEnemyInData(child.after);
    const Data drifted = wrapEnemyInData(unsaved);
    const std::vector<DataChange> edits = diffData(wrapEnemyInData(child.before), rebased);
    const std::vector<DataChange> handedDown = diffData(wrapEnemyInData(parent.before), wrapEnemyInData(parent.after));
    for (const DataChange& drift : diffData(wrapEnemyInData(child.before), drifted)) {
        // Ignore a child's own item that changed only because the parent gained or lost one of the same name.
        if (std::ranges::count(handedDown, drift.path, &DataChange::path) == 0) continue;
        if (std::ranges::any_of(edits,
                                [&](const DataChange& edit) { return valuePathsOverlap(edit.path, drift.path); }))
            continue;
        applyDataChange(drift, drifted, rebased);
    }
    EnemyDef result = countValidationErrors(rebased) > countValidationErrors(wrapEnemyInData(child.after))
                          ? child.after
                          : rebased.enemies.front();
    result.id = child.after.id;
    return result;
}

const EnemyDef* findBestParentEnemy(const EnemyDef& enemy, std::span<const EnemyDef> others) {
    const EnemyDef* nearest = nullptr;
    int fewest = estimateDiffLines({}, enemy);
    for (const EnemyDef& other : others) {
        if (other.isProp() || !keepsInheritedOrder(other.abilities, enemy.abilities) ||
            !keepsInheritedOrder(other.blocks.parts, enemy.blocks.parts) ||
            !keepsInheritedOrder(other.blocks.shots, enemy.blocks.shots) ||
            !keepsInheritedOrder(other.blocks.modifiers, enemy.blocks.modifiers) ||
            !keepsInheritedOrder(other.blocks.variables, enemy.blocks.variables) ||
            !keepsInheritedOrder(other.boss.phases, enemy.boss.phases) ||
            !keepsInheritedOrder(other.loot.entries, enemy.loot.entries))
            continue;
        if (const int lines = estimateDiffLines(other, enemy) + 1; lines < fewest) {
            fewest = lines;
            nearest = &other;
        }
    }
    return nearest;
}

} // namespace ledgehound::editing
