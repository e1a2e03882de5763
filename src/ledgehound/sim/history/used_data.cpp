#include <ledgehound/defs/ability/moveset.hpp>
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
    for (const PropPlacement& prop : room.props) ids.insert(propKindId(prop.id));
    if (!setup.placed) return ids;
    for (const EnemyPlacement& actor : room.actors) ids.insert(actor.id);
    for (const CrowdDef& crowd : room.crowds) ids.insert(crowd.id);
    return ids;
}

Data filterToUsedData(const Data& data, const EnemyIdSet& enemies) {
    EnemyIdSet met = enemies;
    std::vector<std::pair<Moveset, bool>> pending{{makeMoveset(data.player), false}};
    for (const EnemyDef& enemy : data.enemies)
        if (enemies.contains(enemy.id)) pending.emplace_back(makeMoveset(enemy), false);
    while (!pending.empty()) {
        const auto [moveset, isSummon] = std::move(pending.back());
        pending.pop_back();
        forEachEmitter(moveset, [&, isSummon = isSummon](const EmitDef& emit) {
            const ArchetypeId kind = data.findEnemy(emit.spawnedKindId());
            if (kind.valid() && !(isSummon && emit.onlyIfNotSummoned) && met.insert(emit.spawnedKindId()).second)
                pending.emplace_back(makeMoveset(data.enemy(kind)), true);
        });
        // A reaction may name an ally, which must then be known.
        for (const ReactionDef& reaction : moveset.blocks.reactions)
            if (const ArchetypeId kind = data.findEnemy(reaction.allyId);
                kind.valid() && met.insert(reaction.allyId).second)
                pending.emplace_back(makeMoveset(data.enemy(kind)), true);
    }
    Data reached{data.game, data.player};
    for (const EnemyDef& enemy : data.enemies) {
        if (!met.contains(enemy.id)) continue;
        // A summoned enemy never uses the effect `summon`, but its abilities must still name a valid enemy.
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
