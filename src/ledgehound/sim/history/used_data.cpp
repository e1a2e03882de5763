#include <ledgehound/sim/history/used_data.hpp>

#include <map>

namespace ledgehound {
namespace {

/// The definitions that `pending` names, and those that `addReferences` leads to from them, in the order of `all`.
template <class Def>
std::vector<Def> collectReferencedDefs(const std::vector<Def>& all, std::vector<std::string_view> pending,
                                       auto addReferences) {
    std::map<std::string_view, const Def*> unreached;
    for (const Def& def : all) unreached.emplace(def.id, &def);
    while (!pending.empty()) {
        const auto found = unreached.extract(pending.back());
        pending.pop_back();
        if (found) addReferences(*found.mapped(), pending);
    }
    std::vector<Def> reached;
    for (const Def& def : all)
        if (!unreached.contains(def.id)) reached.push_back(def);
    return reached;
}

void addSubtrees(const TreeDef& tree, std::vector<std::string_view>& ids) {
    for (const TreeNodeDef& nodeDef : tree.nodes)
        if (nodeDef.nodeKind == TreeNodeKind::Subtree) ids.emplace_back(nodeDef.abilityTreeOrPhaseId);
}

} // namespace

EnemyIdSet listSpawnedEnemyIds(const RoomDef& room, const Setup& setup) {
    EnemyIdSet ids;
    for (const EnemyPlacement& spawn : setup.spawns) ids.insert(spawn.id);
    if (!setup.placed) return ids;
    for (const EnemyPlacement& actor : room.actors) ids.insert(actor.id);
    for (const CrowdDef& crowd : room.crowds) ids.insert(crowd.id);
    return ids;
}

Data filterToUsedData(const Data& data, const EnemyIdSet& enemies) {
    EnemyIdSet met = enemies;
    for (const EnemyDef& enemy : data.enemies)
        for (const AbilityDef& ability : enemy.abilities)
            if (ability.params.effect == AbilityEffect::Summon && enemies.contains(enemy.id))
                met.insert(ability.summonedEnemyId);
    Data reached{data.game, data.player};
    for (const EnemyDef& enemy : data.enemies) {
        if (!met.contains(enemy.id)) continue;
        // A summoned enemy never summons, but its abilities must still name a valid enemy.
        for (AbilityDef& ability : reached.enemies.emplace_back(enemy).abilities)
            if (!ability.summonedEnemyId.empty() && !met.contains(ability.summonedEnemyId))
                ability.summonedEnemyId = enemy.id;
    }
    std::vector<std::string_view> trees;
    for (const EnemyDef& enemy : reached.enemies) {
        trees.emplace_back(enemy.brain.treeName);
        for (const PhaseDef& phase : enemy.boss.phases) trees.emplace_back(phase.treeName);
    }
    reached.trees = collectReferencedDefs(data.trees, std::move(trees), addSubtrees);
    return reached;
}

} // namespace ledgehound
