#include <ledgehound/ai/machine.hpp>
#include <ledgehound/ai/tree/think.hpp>
#include <ledgehound/sim/boss.hpp>
#include <ledgehound/sim/trees.hpp>

namespace ledgehound {

void plantTree(World& world, const Enemy& enemy) {
    std::vector<TreeRun>& trees = world.state.trees;
    if (!world.kindOf(enemy).trees || world.state.treeOf(enemy.id)) return;
    trees.insert(std::ranges::lower_bound(trees, enemy.id, {}, &TreeRun::actor), {.actor = enemy.id});
}

void carryTree(World& world, Enemy& enemy, const Kind& before) {
    const Kind& kind = world.kindOf(enemy);
    TreeRun* const run = world.state.treeOf(enemy.id);
    if (!run) return plantTree(world, enemy);
    const TreePlan* const was = before.trees->in(run->phase);
    const TreePlan* const now = kind.trees ? kind.trees->in(run->phase) : nullptr;
    if (was && now ? *was != *now : was != now) restartTree(world.brainOf(enemy), *run);
    if (!kind.trees) std::erase_if(world.state.trees, [&](const TreeRun& tree) { return tree.actor == enemy.id; });
}

void runBrain(World& world, const Brain& brain) {
    TreeRun* const run = brain.kind.trees ? world.state.treeOf(brain.self.id) : nullptr;
    if (!run) return think(brain);
    if (standsStill(world.state, brain.self.id)) return thinkByTree(brain, nullptr, *run);
    const TreePlan* const plan = brain.kind.trees->in(run->phase);
    return plan ? thinkByTree(brain, plan, *run) : think(brain);
}

void fellTrees(World& world) {
    std::erase_if(world.state.trees, [&](const TreeRun& run) {
        const Enemy* const enemy = world.state.find(run.actor);
        return !enemy || !enemy->alive();
    });
}

} // namespace ledgehound
