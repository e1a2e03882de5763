#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/hint.hpp>
#include <ledgehound/defs/tree_plan.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

/// Beyond these, a tree is hard to follow.
constexpr int plainDepth = 5;
constexpr std::size_t plainTasks = 30;
constexpr std::size_t plainVariables = 20;
constexpr int plainNesting = 2;

/// How many subtrees lie within one another, at most.
int nestingOf(const TreePlan& plan) {
    int most = 0;
    std::vector<std::size_t> ends;
    for (std::size_t index = 0; index < plan.steps.size(); ++index) {
        std::erase(ends, index);
        if (plan.steps[index].def.task == Task::Subtree) ends.push_back(plan.steps[index].end);
        most = std::max(most, static_cast<int>(ends.size()));
    }
    return most;
}

void checkTree(TreeDef tree, const Data& data, std::vector<Problem>& problems) {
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
        if (const auto fault = rangeFault(field)) add(Severity::Error, path, fmt::format("{} {}", path, *fault));
    });
    const TreePlan plan = planOf(*data.findTree(tree.id), nullptr, data, problems);
    if (tree.tasks.empty()) return;
    const TaskDef& deepest = *std::ranges::max_element(tree.tasks, {}, &TaskDef::depth);
    warnAbove(deepest.depth + 1, plainDepth, deepest.name, "levels of depth");
    warnAbove(tree.tasks.size(), plainTasks, "root", "tasks");
    warnAbove(plan.variables.size(), plainVariables, "blackboard", "variables");
    warnAbove(nestingOf(plan), plainNesting, "root", "nested subtrees");
}

struct EnemyCheck {
    const EnemyDef& enemy;
    const Data& data;
    std::vector<Problem>& problems;

    void add(Severity severity, const std::string& path, const std::string& cause) const {
        problems.push_back(
            {severity, fmt::format("{}.{}", enemy.id, path), fmt::format("{}: {} {}", enemy.id, path, cause)});
    }

    void tree(const std::string& path, const std::string& id) const {
        if (id.empty()) return;
        if (const TreeDef* const found = data.findTree(id)) {
            planOf(*found, &enemy, data, problems);
            return;
        }
        add(Severity::Error, path, fmt::format("names no tree '{}'{}", id, hintAmong(id, data.trees)));
    }

    void attacks(const std::string& path, const PhaseDef& phase) const {
        for (const std::string& id : phase.attacks)
            if (!findAbility(enemy.abilities, id).valid())
                add(Severity::Error, path, fmt::format("names no ability '{}'{}", id, hintAmong(id, enemy.abilities)));
    }

    void phases() const {
        const std::vector<PhaseDef>& all = enemy.boss.phases;
        double lowest = 1;
        for (const PhaseDef& phase : all) {
            const std::string path = fmt::format("phase.{}.", phase.id);
            if (phase.id.empty() || std::ranges::count(all, phase.id, &PhaseDef::id) > 1)
                add(Severity::Error, path + "id", "must be a name that no other phase has");
            tree(path + "tree", phase.tree);
            attacks(path + "attacks", phase);
            if (&phase == all.data() || phase.hpThreshold <= 0 || phase.hpThreshold > 1) continue;
            if (phase.hpThreshold >= lowest)
                add(Severity::Warning, path + "hp_threshold",
                    fmt::format("is not below {}, so the phase before it is over at once", lowest));
            lowest = std::min(lowest, phase.hpThreshold);
        }
    }
};

} // namespace

void checkTrees(const Data& data, std::vector<Problem>& problems) {
    for (const TreeDef& tree : data.trees) checkTree(tree, data, problems);
    for (const EnemyDef& enemy : data.enemies) {
        const EnemyCheck check{enemy, data, problems};
        check.tree("brain.tree", enemy.brain.tree);
        check.phases();
    }
}

} // namespace ledgehound
