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
    TreeInstance* const run = world.state.findTreeInstance(enemy.id);
    if (!run) return startBehaviorTree(world, enemy);
    const CompiledTree* const was = before.trees->findForPhase(run->phase);
    const CompiledTree* const now = kind.trees ? kind.trees->findForPhase(run->phase) : nullptr;
    if (was && now ? *was != *now : was != now) restartTree(world.makeAiContext(enemy), *run);
    if (!kind.trees) std::erase_if(world.state.trees, [&](const TreeInstance& tree) { return tree.actor == enemy.id; });
}

void runBrain(World& world, const AiContext& ai) {
    TreeInstance* const run = ai.kind.trees ? world.state.findTreeInstance(ai.self.id) : nullptr;
    if (!run) return updateFsm(ai);
    if (isBossHeldIdle(world.state, ai.self.id)) return updateTreeBrain(ai, nullptr, *run);
    const CompiledTree* const plan = ai.kind.trees->findForPhase(run->phase);
    return plan ? updateTreeBrain(ai, plan, *run) : updateFsm(ai);
}

void removeDeadTrees(World& world) {
    std::erase_if(world.state.trees, [&](const TreeInstance& run) {
        const Enemy* const enemy = world.state.find(run.actor);
        return !enemy || !enemy->alive();
    });
}

} // namespace ledgehound
