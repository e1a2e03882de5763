#pragma once

#include <ledgehound/defs/validate.hpp>

/// A tree made ready for one kind of enemy: its subtrees spliced in, and every name looked up.
namespace ledgehound {

/// The built-in variables come first, and then the declared ones.
using VariableId = Id<struct VariableTag>;
inline constexpr std::size_t builtInVariableCount = enumNames<BuiltInVariable>.size();

struct CompiledTreeNode {
    TreeNodeDef def;
    int depth = 0;
    /// One past its last descendant. Its first child follows it, and each later child starts at the previous child's
    /// `end`.
    std::size_t end = 0;
    /// It only tests conditions, so it may be run again at any time.
    bool sideEffectFree = false;
    bool insideParallel = false;
    AbilityId ability;
    PhaseId phase;
    VariableId variable;
    VariableId pointVariable;
    VariableId sourceVariable;

    bool operator==(const CompiledTreeNode&) const = default;
};

struct CompiledTree {
    std::string id;
    /// The root is the first. Empty where there is no tree.
    std::vector<CompiledTreeNode> nodes;
    /// The declared ones. A name that several of its trees declare is one variable.
    std::vector<BlackboardVariableDef> variables;
    /// For each of those, the enemy's own variable of the same name, if it has one. They are then one variable.
    std::vector<ActorVariableId> actorVariables;

    bool operator==(const CompiledTree&) const = default;
    std::size_t variableCount() const { return builtInVariableCount + variables.size(); }
    std::string_view nameOf(VariableId variable) const;
    BlackboardValueType variableType(VariableId variable) const;
};

/// All the trees of one kind of enemy.
struct CompiledTreeSet {
    CompiledTreeSet(const EnemyDef& enemy, const Data& data);

    /// What runs in this phase, or outside any. Null if that is the state machine.
    const CompiledTree* findForPhase(PhaseId phase) const;
    bool usesNodeKind(TreeNodeKind nodeKind) const;
    bool hasAnyTree() const;

private:
    CompiledTree defaultTree_;
    std::vector<CompiledTree> phaseTrees_;
};

/// With no `enemy`, abilities and phases are not looked up. The result may be run only if no problem was added.
CompiledTree compileTree(const TreeDef& tree, const EnemyDef* enemy, const Data& data,
                         std::vector<ValidationProblem>& problems);

/// Adds what is wrong with the trees, with the phases, and with the way that enemies use them.
void validateTrees(const Data& data, std::vector<ValidationProblem>& problems);

} // namespace ledgehound
