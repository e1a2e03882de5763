#include <ledgehound/defs/describe.hpp>
#include <ledgehound/overlay/inheritance.hpp>
#include <ledgehound/overlay/keeping/merge.hpp>
#include <ledgehound/overlay/valid_changes.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

/// Data with only this enemy, if there is one, under the id `as`.
Data onlyEnemy(const Data& data, const std::string& id, const std::string& as) {
    const KindId kind = data.findEnemy(id);
    if (!kind.valid()) return {};
    Data alone{.enemies = {data.enemy(kind)}};
    alone.enemies.front().id = as;
    return alone;
}

/// An inherited value has its parent's origin.
std::vector<std::string> pathsSetBy(EnemyDef child, const EnemyDef& parent, const Origins& origins) {
    std::vector<std::string> paths;
    forEachField(describe(child), [&](const std::string& key, const Field&) {
        const auto own = origins.find(fmt::format("{}.{}", child.id, key));
        const auto inherited = origins.find(fmt::format("{}.{}", parent.id, key));
        if (own != origins.end() && (inherited == origins.end() || inherited->second != own->second))
            paths.push_back(own->first);
    });
    // Picking another shape turns down the parent's sheet.
    if (child.look.shape != parent.look.shape) paths.push_back(child.id + ".look.sheet");
    return paths;
}

} // namespace

Inheritance::Inheritance(const DataOptions& options, const Data& loaded, const Origins& origins) {
    Diagnostics ignored;
    const std::map<std::string, Lineage> lineages = loadDrafts(options, {}, ignored).lineages;
    std::multimap<std::string, std::string> byParent;
    for (const auto& [id, lineage] : lineages) byParent.emplace(lineage.parent, id);
    for (std::vector<std::string> parents{""}; !parents.empty();) {
        const std::string parent = std::move(parents.back());
        parents.pop_back();
        for (auto [at, end] = byParent.equal_range(parent); at != end; ++at) {
            const KindId kind = loaded.findEnemy(at->second);
            if (!kind.valid()) continue;
            parents.push_back(at->second);
            if (parent.empty()) continue;
            Child child{at->second, parent,
                        pathsSetBy(loaded.enemy(kind), loaded.enemy(loaded.findEnemy(parent)), origins)};
            // What a file removes has no origin.
            for (DataChange& change : child.differences(loaded, loaded))
                child.ownPaths.push_back(std::move(change.path));
            std::ranges::sort(child.ownPaths);
            child.ownPaths.erase(std::ranges::unique(child.ownPaths).begin(), child.ownPaths.end());
            children_.push_back(std::move(child));
        }
    }
}

std::vector<DataChange> Inheritance::Child::differences(const Data& data, const Data& parents) const {
    if (!data.findEnemy(id).valid() || !parents.findEnemy(parent).valid()) return {};
    return changesBetween(onlyEnemy(data, id, id), onlyEnemy(parents, parent, id));
}

void Inheritance::Child::follow(Data& data, const Data& parents, std::span<const DataChange> overrides) const {
    std::vector<DataChange> inherited = differences(data, parents);
    std::erase_if(inherited, [&](const DataChange& change) {
        return touches(overrides, change) ||
               std::ranges::any_of(ownPaths, [&](const std::string& own) { return overlap(own, change.path); });
    });
    if (inherited.empty()) return;
    const Data from = onlyEnemy(parents, parent, id);
    for (const DataChange& change : inherited) carry(change, from, data);
}

Data Inheritance::applied(const Data& data, std::span<const DataChange> overrides) const {
    Data followed = data;
    for (const Child& child : children_) child.follow(followed, followed, overrides);
    if (followed == data || isValid(followed)) return followed;
    // What a child has kept, its own children keep too.
    Data result = data;
    for (const Child& child : children_) {
        followed = result;
        child.follow(followed, result, overrides);
        result = withValidChanges(std::move(result), followed);
    }
    return result;
}

Data Inheritance::baseline(Data base, const Data& edited) const {
    for (const Child& child : children_) child.follow(base, edited, {});
    return base;
}

std::vector<DataChange> Inheritance::differences(const Data& data) const {
    std::vector<DataChange> all;
    for (const Child& child : children_) std::ranges::move(child.differences(data, data), std::back_inserter(all));
    return all;
}

} // namespace ledgehound
