#include <ledgehound/defs/changes.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/io/editing/kinship.hpp>

namespace ledgehound::editing {
namespace {

/// Under one id, so that the paths of any two enemies agree.
Data alone(EnemyDef enemy) {
    enemy.id = "enemy";
    return {.enemies = {std::move(enemy)}};
}

/// Whether the paths are the same, or one lies in the other.
bool overlap(const std::string& one, const std::string& other) {
    return one == other || one.starts_with(other + '.') || other.starts_with(one + '.');
}

std::ptrdiff_t errorsIn(const Data& data) {
    return std::ranges::count(validate(data), Severity::Error, &Problem::severity);
}

/// A file that extends another cannot reorder what it inherits, nor put anything before it.
template <class Item> bool keepsOrder(const std::vector<Item>& inherited, const std::vector<Item>& wanted) {
    auto next = wanted.begin();
    for (const Item& item : inherited)
        if (std::ranges::count(wanted, item.id, &Item::id) > 0 && (next++)->id != item.id) return false;
    return true;
}

/// About how many lines it takes to make one into the other.
int linesBetween(const EnemyDef& from, const EnemyDef& to) {
    constexpr int linesOfItem = 10;
    constexpr int linesOfRemoval = 4;
    int lines = 0;
    for (const DataChange& change : changesBetween(alone(from), alone(to)))
        lines += change.kind == DataChange::Kind::Added     ? linesOfItem
                 : change.kind == DataChange::Kind::Removed ? linesOfRemoval
                                                            : 1;
    return lines;
}

} // namespace

EnemyDef heirOf(const Versions& parent, const Versions& child, const EnemyDef& unsaved) {
    Data heir = alone(child.after);
    const Data drifted = alone(unsaved);
    const std::vector<DataChange> edits = changesBetween(alone(child.before), heir);
    const std::vector<DataChange> handedDown = changesBetween(alone(parent.before), alone(parent.after));
    for (const DataChange& drift : changesBetween(alone(child.before), drifted)) {
        // An item of the child's own drifts when a namesake comes or goes beneath it, and that nobody asked for.
        if (std::ranges::count(handedDown, drift.path, &DataChange::path) == 0) continue;
        if (std::ranges::any_of(edits, [&](const DataChange& edit) { return overlap(edit.path, drift.path); }))
            continue;
        carry(drift, drifted, heir);
    }
    EnemyDef result = errorsIn(heir) > errorsIn(alone(child.after)) ? child.after : heir.enemies.front();
    result.id = child.after.id;
    return result;
}

const EnemyDef* nearestKin(const EnemyDef& enemy, std::span<const EnemyDef> others) {
    const EnemyDef* nearest = nullptr;
    int fewest = linesBetween({}, enemy);
    for (const EnemyDef& other : others) {
        if (!keepsOrder(other.abilities, enemy.abilities) || !keepsOrder(other.boss.phases, enemy.boss.phases) ||
            !keepsOrder(other.loot.entries, enemy.loot.entries))
            continue;
        if (const int lines = linesBetween(other, enemy) + 1; lines < fewest) {
            fewest = lines;
            nearest = &other;
        }
    }
    return nearest;
}

} // namespace ledgehound::editing
