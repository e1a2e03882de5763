#include <ledgehound/ai/machine/state_machine.hpp>
#include <ledgehound/ai/tree/tree_brain.hpp>
#include <ledgehound/sim/actors/tree_instances.hpp>
#include <ledgehound/sim/combat/boss_system.hpp>

namespace ledgehound {

void startBehaviorTree(World& world, const Enemy& enemy) {
    std::vector<TreeInstance>& trees = world.state.trees;
    if (!world.archetypeOf(enemy).trees || world.state.findTreeInstance(enemy.id)) return;
    trees.insert(std::ranges::lower_bound(trees, enemy.id, {}, &TreeInstance::actor), {.actor = enemy.id});
}

void migrateBehaviorTree(World& world, Enemy& enemy, const Archetype& before) {
    const Archetype& kind = world.archetypeOf(enemy);
    TreeInstance* const instance = world.state.findTreeInstance(enemy.id);
    if (!instance) return startBehaviorTree(world, enemy);
    const CompiledTree* const was = before.trees->findForPhase(instance->phase);
    const CompiledTree* const now = kind.trees ? kind.trees->findForPhase(instance->phase) : nullptr;
    if (was && now ? *was != *now : was != now) restartTree(world.makeAiContext(enemy), *instance);
    if (!kind.trees) std::erase_if(world.state.trees, [&](const TreeInstance& tree) { return tree.actor == enemy.id; });
}

void runBrain(World& world, const AiContext& ai) {
    TreeInstance* const instance = ai.kind.trees ? world.state.findTreeInstance(ai.self.id) : nullptr;
    if (!instance) return updateFsm(ai);
    if (isBossHeldIdle(world.state, ai.self.id)) return updateTreeBrain(ai, nullptr, *instance);
    const CompiledTree* const tree = ai.kind.trees->findForPhase(instance->phase);
    return tree ? updateTreeBrain(ai, tree, *instance) : updateFsm(ai);
}

void removeTreesOfDeadEnemies(World& world) {
    std::erase_if(world.state.trees, [&](const TreeInstance& instance) {
        const Enemy* const enemy = world.state.find(instance.actor);
        return !enemy || !enemy->alive();
    });
}

} // namespace ledgehound
