#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/suggest_id.hpp>
#include <ledgehound/defs/tree/compiled_tree.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

/// Beyond these, a tree is hard to follow.
constexpr int maxReadableTreeDepth = 5;
constexpr std::size_t maxReadableTreeNodes = 30;
constexpr std::size_t maxReadableTreeVariables = 20;
constexpr int maxReadableSubtreeNesting = 2;

/// How many subtrees lie within one another, at most.
int computeSubtreeNesting(const CompiledTree& plan) {
    int most = 0;
    std::vector<std::size_t> ends;
    for (std::size_t index = 0; index < plan.nodes.size(); ++index) {
        std::erase(ends, index);
        if (plan.nodes[index].def.nodeKind == TreeNodeKind::Subtree) ends.push_back(plan.nodes[index].end);
        most = std::max(most, static_cast<int>(ends.size()));
    }
    return most;
}

void validateTreeDef(TreeDef tree, const Data& data, std::vector<ValidationProblem>& problems) {
    const auto add = [&](Severity severity, std::string_view path, const std::string& cause) {
        problems.push_back(
            {severity, fmt::format("{}.{}", tree.owner(), path), fmt::format("tree {}: {}", tree.id, cause)});
    };
    const auto warnAbove = [&](auto count, auto limit, std::string_view path, std::string_view what) {
        if (count > limit)
            add(Severity::Warning, path,
                fmt::format("it has {} {}; more than {} are hard to follow", count, what, limit));
    };
    forEachField(describe(tree), [&](const std::string& path, const Field& field) {
        if (const auto rangeError = findRangeError(field))
            add(Severity::Error, path, fmt::format("{} {}", path, *rangeError));
    });
    const CompiledTree plan = compileTree(*data.findTree(tree.id), nullptr, data, problems);
    if (tree.nodes.empty()) return;
    for (std::size_t index = 0; index < tree.nodes.size(); ++index)
        if (const TreeNodeDef& node = tree.nodes[index];
            canHaveChildren(node.nodeKind) && tree.branchEnd(index) == index + 1)
            add(Severity::Warning, node.name, node.name + " has no nodes to run");
    const TreeNodeDef& deepest = *std::ranges::max_element(tree.nodes, {}, &TreeNodeDef::depth);
    warnAbove(deepest.depth + 1, maxReadableTreeDepth, deepest.name, "levels of depth");
    warnAbove(tree.nodes.size(), maxReadableTreeNodes, "root", "nodes");
    warnAbove(plan.variables.size(), maxReadableTreeVariables, "blackboard", "variables");
    warnAbove(computeSubtreeNesting(plan), maxReadableSubtreeNesting, "root", "nested subtrees");
}

struct EnemyTreeValidator {
    const EnemyDef& enemy;
    const Data& data;
    std::vector<ValidationProblem>& problems;

    void add(Severity severity, const std::string& path, const std::string& cause) const {
        problems.push_back(
            {severity, fmt::format("{}.{}", enemy.id, path), fmt::format("{}: {} {}", enemy.id, path, cause)});
    }

    void checkTreeReference(const std::string& path, const std::string& id) const {
        if (id.empty()) return;
        if (const TreeDef* const found = data.findTree(id)) {
            compileTree(*found, &enemy, data, problems);
            return;
        }
        add(Severity::Error, path, fmt::format("names no tree '{}'{}", id, suggestSimilarId(id, data.trees)));
    }

    void checkPhaseAttacks(const std::string& path, const PhaseDef& phase) const {
        for (const std::string& id : phase.attacks)
            if (!findAbility(enemy.abilities, id).valid())
                add(Severity::Error, path,
                    fmt::format("names no ability '{}'{}", id, suggestSimilarId(id, enemy.abilities)));
    }

    void checkPhases() const {
        const std::vector<PhaseDef>& all = enemy.boss.phases;
        double lowest = 1;
        for (const PhaseDef& phase : all) {
            const std::string path = fmt::format("phase.{}.", phase.id);
            if (phase.id.empty() || std::ranges::count(all, phase.id, &PhaseDef::id) > 1)
                add(Severity::Error, path + "id", "must be a name that no other phase has");
            checkTreeReference(path + "tree", phase.treeName);
            checkPhaseAttacks(path + "attacks", phase);
            if (&phase == all.data() || phase.hpThreshold <= 0 || phase.hpThreshold > 1) continue;
            if (phase.hpThreshold >= lowest)
                add(Severity::Warning, path + "hp_threshold",
                    fmt::format("is not below {}, so the phase before it is over at once", lowest));
            lowest = std::min(lowest, phase.hpThreshold);
        }
    }
};

} // namespace

void validateTrees(const Data& data, std::vector<ValidationProblem>& problems) {
    for (const TreeDef& tree : data.trees) validateTreeDef(tree, data, problems);
    for (const EnemyDef& enemy : data.enemies) {
        const EnemyTreeValidator check{enemy, data, problems};
        check.checkTreeReference("brain.tree", enemy.brain.treeName);
        check.checkPhases();
    }
}

} // namespace ledgehound
