#include <ledgehound/defs/describe.hpp>
#include <ledgehound/editor/documents/three_way_merge.hpp>
#include <ledgehound/editor/enemy_inheritance.hpp>
#include <ledgehound/editor/valid_changes.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

/// Data with only this enemy, if there is one, under the id `as`.
Data extractEnemy(const Data& data, const std::string& id, const std::string& as) {
    const ArchetypeId kind = data.findEnemy(id);
    if (!kind.valid()) return {};
    Data alone{.enemies = {data.enemy(kind)}};
    alone.enemies.front().id = as;
    return alone;
}

/// An inherited value has its parent's origin.
std::vector<std::string> findOverriddenPaths(EnemyDef child, const EnemyDef& parent, const SourceMap& origins) {
    std::vector<std::string> paths;
    forEachField(describe(child), [&](const std::string& key, const Field&) {
        const auto own = origins.find(fmt::format("{}.{}", child.id, key));
        const auto inherited = origins.find(fmt::format("{}.{}", parent.id, key));
        if (own != origins.end() && (inherited == origins.end() || inherited->second != own->second))
            paths.push_back(own->first);
    });
    // A child with another shape does not inherit the parent's sprite sheet.
    if (child.look.shape != parent.look.shape) paths.push_back(child.id + ".look.sheet");
    return paths;
}

} // namespace

EnemyInheritance::EnemyInheritance(const DataOptions& options, const Data& loaded, const SourceMap& origins) {
    Diagnostics ignored;
    const std::map<std::string, DefinitionSourceFiles> definitionFiles =
        loadDataWithUnsavedEdits(options, {}, ignored).definitionFiles;
    std::multimap<std::string, std::string> byParent;
    for (const auto& [id, files] : definitionFiles) byParent.emplace(files.parentEnemyId, id);
    for (std::vector<std::string> parents{""}; !parents.empty();) {
        const std::string parent = std::move(parents.back());
        parents.pop_back();
        for (auto [at, end] = byParent.equal_range(parent); at != end; ++at) {
            const ArchetypeId kind = loaded.findEnemy(at->second);
            if (!kind.valid()) continue;
            parents.push_back(at->second);
            if (parent.empty()) continue;
            InheritingEnemy child{
                at->second, parent,
                findOverriddenPaths(loaded.enemy(kind), loaded.enemy(loaded.findEnemy(parent)), origins)};
            // What a file removes has no origin.
            for (DataChange& change : child.findOverrides(loaded, loaded))
                child.overriddenPaths.push_back(std::move(change.path));
            std::ranges::sort(child.overriddenPaths);
            child.overriddenPaths.erase(std::ranges::unique(child.overriddenPaths).begin(),
                                        child.overriddenPaths.end());
            children_.push_back(std::move(child));
        }
    }
}

std::vector<DataChange> EnemyInheritance::InheritingEnemy::findOverrides(const Data& data, const Data& parents) const {
    if (!data.findEnemy(id).valid() || !parents.findEnemy(parent).valid()) return {};
    return diffData(extractEnemy(data, id, id), extractEnemy(parents, parent, id));
}

void EnemyInheritance::InheritingEnemy::inheritFromParent(Data& data, const Data& parents,
                                                          std::span<const DataChange> overrides) const {
    std::vector<DataChange> inherited = findOverrides(data, parents);
    std::erase_if(inherited, [&](const DataChange& change) {
        return anyChangeOverlaps(overrides, change) ||
               std::ranges::any_of(overriddenPaths,
                                   [&](const std::string& own) { return dataPathsOverlap(own, change.path); });
    });
    if (inherited.empty()) return;
    const Data from = extractEnemy(parents, parent, id);
    for (const DataChange& change : inherited) applyDataChange(change, from, data);
}

Data EnemyInheritance::propagateToChildren(const Data& data, std::span<const DataChange> overrides) const {
    Data followed = data;
    for (const InheritingEnemy& child : children_) child.inheritFromParent(followed, followed, overrides);
    if (followed == data || isValidData(followed)) return followed;
    // If a child keeps a value, its own children keep it too.
    Data result = data;
    for (const InheritingEnemy& child : children_) {
        followed = result;
        child.inheritFromParent(followed, result, overrides);
        result = applyValidChanges(std::move(result), followed);
    }
    return result;
}

Data EnemyInheritance::computeInheritedBaseline(Data base, const Data& edited) const {
    for (const InheritingEnemy& child : children_) child.inheritFromParent(base, edited, {});
    return base;
}

std::optional<std::string_view> EnemyInheritance::findParentThatGives(std::string_view enemy,
                                                                      std::string_view path) const {
    const auto child = std::ranges::find(children_, enemy, &InheritingEnemy::id);
    if (child == children_.end() || std::ranges::any_of(child->overriddenPaths, [&](const std::string& own) {
            return isDataPathWithin(path, own);
        }))
        return std::nullopt;
    return child->parent;
}

std::vector<std::string> EnemyInheritance::listDescendants(std::string_view enemy) const {
    std::vector<std::string> found;
    for (const InheritingEnemy& child : children_)
        if (child.parent == enemy || std::ranges::count(found, child.parent) > 0) found.push_back(child.id);
    return found;
}

std::vector<DataChange> EnemyInheritance::findOverrides(const Data& data) const {
    std::vector<DataChange> all;
    for (const InheritingEnemy& child : children_)
        std::ranges::move(child.findOverrides(data, data), std::back_inserter(all));
    return all;
}

} // namespace ledgehound
