#pragma once

#include <ledgehound/defs/validate.hpp>

/// A tree made ready for one kind of enemy: its subtrees spliced in, and every name looked up.
namespace ledgehound {

/// The built-in variables come first, and then the declared ones.
using VariableId = Id<struct VariableTag>;
inline constexpr std::size_t builtInCount = enumNames<BuiltIn>.size();

struct PlanStep {
    TaskDef def;
    int depth = 0;
    /// Its first child follows it, and each later one is at its elder's `end`, up to this.
    std::size_t end = 0;
    /// It only asks questions, so it may be run again at any time.
    bool pure = false;
    AbilityId ability;
    PhaseId phase;
    VariableId variable;
    VariableId place;
    VariableId source;

    bool operator==(const PlanStep&) const = default;
};

struct TreePlan {
    std::string id;
    /// The root is the first. Empty where there is no tree.
    std::vector<PlanStep> steps;
    /// The declared ones. A name that several of its trees declare is one variable.
    std::vector<VariableDef> variables;

    bool operator==(const TreePlan&) const = default;
    std::size_t variableCount() const { return builtInCount + variables.size(); }
    std::string_view nameOf(VariableId variable) const;
    ValueType typeOf(VariableId variable) const;
};

/// All the trees of one kind of enemy.
struct TreePlans {
    TreePlans(const EnemyDef& enemy, const Data& data);

    /// What runs in this phase, or outside any. Null if that is the state machine.
    const TreePlan* in(PhaseId phase) const;
    bool uses(Task task) const;
    bool any() const;

private:
    TreePlan usual_;
    std::vector<TreePlan> phases_;
};

/// With no `enemy`, abilities and phases are not looked up. The plan is fit to run only if no problem was added.
TreePlan planOf(const TreeDef& tree, const EnemyDef* enemy, const Data& data, std::vector<Problem>& problems);

/// Adds what is wrong with the trees, with the phases, and with the way that enemies use them.
void checkTrees(const Data& data, std::vector<Problem>& problems);

} // namespace ledgehound
