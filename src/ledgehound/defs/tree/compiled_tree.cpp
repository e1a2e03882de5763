#include <ledgehound/defs/ability/moveset.hpp>
#include <ledgehound/defs/suggest_id.hpp>
#include <ledgehound/defs/tree/compiled_tree.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

std::optional<AbilityEffect> requiredAbilityEffect(TreeNodeKind nodeKind) {
    switch (nodeKind) {
    case TreeNodeKind::SpawnProjectile: return AbilityEffect::Projectile;
    case TreeNodeKind::JumpTo: return AbilityEffect::Leap;
    case TreeNodeKind::TeleportTo: return AbilityEffect::Teleport;
    case TreeNodeKind::Summon: return AbilityEffect::Summon;
    default: return std::nullopt;
    }
}

class TreeCompiler {
public:
    TreeCompiler(const EnemyDef* enemy, const Data& data, std::vector<ValidationProblem>& problems)
        : enemy_(enemy), data_(data), problems_(problems) {}

    CompiledTree compile(const TreeDef& tree) {
        compiled_.id = tree.id;
        inlineTree(tree, 0);
        if (compiled_.nodes.size() > maxTreeNodes)
            addError(tree, "root", fmt::format("with its subtrees it has more than {} nodes", maxTreeNodes));
        if (compiled_.variables.size() > maxBlackboardVariables)
            addError(tree, "blackboard",
                     fmt::format("with its subtrees it has more than {} variables", maxBlackboardVariables));
        for (std::size_t index = compiled_.nodes.size(); index-- > 0;) computeSubtreeEnd(index);
        for (std::size_t index = 0; index < compiled_.nodes.size(); ++index)
            if (compiled_.nodes[index].def.nodeKind == TreeNodeKind::Parallel)
                for (std::size_t below = index + 1; below < compiled_.nodes[index].end; ++below)
                    compiled_.nodes[below].insideParallel = true;
        for (const BlackboardVariableDef& variable : compiled_.variables) shareWithEnemy(tree, variable);
        return std::move(compiled_);
    }

private:
    void addError(const TreeDef& tree, std::string_view path, std::string_view cause) {
        ValidationProblem problem{Severity::Error, fmt::format("{}.{}", tree.owner(), path),
                                  fmt::format("tree {}: {}", tree.id, cause)};
        if (std::ranges::count(problems_, problem.cause, &ValidationProblem::cause) == 0)
            problems_.push_back(std::move(problem));
    }
    void addError(const TreeNodeDef& nodeDef, std::string_view cause) {
        addError(*treeStack_.back(), nodeDef.name, fmt::format("{} {}", nodeDef.name, cause));
    }

    void inlineTree(const TreeDef& tree, int depth) {
        treeStack_.push_back(&tree);
        for (const BlackboardVariableDef& variable : tree.variables) declareVariable(variable);
        for (const TreeNodeDef& nodeDef : tree.nodes) {
            if (compiled_.nodes.size() > maxTreeNodes) break;
            compiled_.nodes.push_back(compileNode(nodeDef, depth + nodeDef.depth));
            if (nodeDef.nodeKind == TreeNodeKind::Subtree) inlineSubtree(nodeDef, depth + nodeDef.depth + 1);
        }
        treeStack_.pop_back();
    }

    void inlineSubtree(const TreeNodeDef& nodeDef, int depth) {
        const TreeDef* const tree = data_.findTree(nodeDef.abilityTreeOrPhaseId);
        if (!tree)
            return addError(nodeDef, fmt::format("names no tree '{}'{}", nodeDef.abilityTreeOrPhaseId,
                                                 suggestSimilarId(nodeDef.abilityTreeOrPhaseId, data_.trees)));
        const auto loop = std::ranges::find(treeStack_, tree);
        if (loop == treeStack_.end()) return inlineTree(*tree, depth);
        std::string cycle;
        for (const TreeDef* link : std::span{loop, treeStack_.end()}) cycle += link->id + " -> ";
        addError(nodeDef, fmt::format("goes round in a cycle: {}{}", cycle, tree->id));
    }

    /// Every later node must have been measured already.
    void computeSubtreeEnd(std::size_t index) {
        CompiledTreeNode& node = compiled_.nodes[index];
        const TreeNodeKind nodeKind = node.def.nodeKind;
        node.sideEffectFree = isCondition(nodeKind) || nodeKind == TreeNodeKind::Sequence ||
                              nodeKind == TreeNodeKind::Selector || nodeKind == TreeNodeKind::Invert ||
                              nodeKind == TreeNodeKind::Subtree;
        for (node.end = index + 1; node.end < compiled_.nodes.size() && compiled_.nodes[node.end].depth > node.depth;) {
            node.sideEffectFree = node.sideEffectFree && compiled_.nodes[node.end].sideEffectFree;
            node.end = compiled_.nodes[node.end].end;
        }
    }

    void declareVariable(const BlackboardVariableDef& variable) {
        const auto known = std::ranges::find(compiled_.variables, variable.name, &BlackboardVariableDef::name);
        const std::string path = "blackboard." + variable.name;
        if (parseEnum<BuiltInVariable>(variable.name))
            addError(*treeStack_.back(), path, fmt::format("'{}' is built in; choose another name", variable.name));
        else if (known == compiled_.variables.end())
            compiled_.variables.push_back(variable);
        else if (known->initial.type != variable.initial.type)
            addError(*treeStack_.back(), path,
                     fmt::format("'{}' is {} here, but {} elsewhere in {}", variable.name,
                                 nameOf(variable.initial.type), nameOf(known->initial.type), compiled_.id));
    }

    void shareWithEnemy(const TreeDef& tree, const BlackboardVariableDef& variable) {
        const ActorVariableId shared = enemy_ ? enemy_->blocks.findVariable(variable.name) : ActorVariableId{};
        if (shared.valid() && variable.initial.type == BlackboardValueType::Point)
            addError(tree, "blackboard." + variable.name,
                     fmt::format("'{}' is a point here, but a number in {}", variable.name, enemy_->id));
        compiled_.actorVariables.push_back(shared);
    }

    /// A tree sees the built-in variables, and those that it declares itself.
    VariableId resolveVariable(const TreeNodeDef& nodeDef, const std::string& name) {
        std::vector<std::string_view> seen{enumNames<BuiltInVariable>.begin(), enumNames<BuiltInVariable>.end()};
        for (const BlackboardVariableDef& variable : treeStack_.back()->variables) seen.emplace_back(variable.name);
        if (std::ranges::count(seen, name) > 0)
            for (VariableId id{0}; id.index() < compiled_.variableCount(); ++id.value)
                if (compiled_.nameOf(id) == name) return id;
        addError(nodeDef, fmt::format("names no variable '{}'{}", name, didYouMean(name, seen)));
        return {};
    }

    VariableId resolveTypedVariable(const TreeNodeDef& nodeDef, const std::string& name, BlackboardValueType type) {
        const VariableId id = resolveVariable(nodeDef, name);
        if (id.valid() && compiled_.variableType(id) != type)
            addError(nodeDef,
                     fmt::format("needs {}, but '{}' is {}", nameOf(type), name, nameOf(compiled_.variableType(id))));
        return id;
    }

    void resolveWrittenVariable(CompiledTreeNode& node) {
        const TreeNodeDef& nodeDef = node.def;
        if (nodeDef.nodeKind == TreeNodeKind::Set && !nodeDef.sourceVariable.empty())
            node.sourceVariable = resolveVariable(nodeDef, nodeDef.sourceVariable);
        if (!nodeDef.sourceVariable.empty() && !node.sourceVariable.valid()) return;
        const BlackboardValueType written = nodeDef.nodeKind == TreeNodeKind::Add ? BlackboardValueType::Number
                                            : node.sourceVariable.valid() ? compiled_.variableType(node.sourceVariable)
                                                                          : nodeDef.value.type;
        node.variable = resolveTypedVariable(nodeDef, nodeDef.variable, written);
        const auto builtIn = parseEnum<BuiltInVariable>(nodeDef.variable);
        if (builtIn && builtIn != BuiltInVariable::Target && builtIn != BuiltInVariable::Alerted)
            addError(nodeDef, fmt::format("cannot change '{}'", nodeDef.variable));
    }

    void resolveNodeVariables(CompiledTreeNode& node) {
        const TreeNodeDef& nodeDef = node.def;
        if (!nodeDef.pointVariable.empty() || !makeDefaultTreeNode(nodeDef.nodeKind).pointVariable.empty())
            node.pointVariable = resolveTypedVariable(nodeDef, nodeDef.pointVariable, BlackboardValueType::Point);
        if (nodeDef.nodeKind == TreeNodeKind::Set || nodeDef.nodeKind == TreeNodeKind::Add)
            return resolveWrittenVariable(node);
        if (nodeDef.nodeKind == TreeNodeKind::CheckVariable) {
            node.variable = resolveVariable(nodeDef, nodeDef.variable);
            if (node.variable.valid() && compiled_.variableType(node.variable) == BlackboardValueType::Point)
                addError(nodeDef, fmt::format("needs a flag or a number, but '{}' is a point", nodeDef.variable));
        } else if (!nodeDef.variable.empty()) {
            node.variable = resolveTypedVariable(nodeDef, nodeDef.variable, BlackboardValueType::Number);
        }
    }

    AbilityId resolveAbility(const TreeNodeDef& nodeDef) {
        const std::vector<AbilityDef>& abilities = enemy_->abilities;
        const std::optional<AbilityEffect> effect = requiredAbilityEffect(nodeDef.nodeKind);
        const auto fits = [&](const AbilityDef& ability) { return !effect || hasEffect(ability, *effect); };
        if (nodeDef.abilityTreeOrPhaseId.empty()) {
            if (!effect) return {};
            const auto first = std::ranges::find_if(abilities, fits);
            if (first != abilities.end()) return findAbility(abilities, first->id);
            addError(nodeDef,
                     fmt::format("needs {} to have an ability with effect \"{}\"", enemy_->id, nameOf(*effect)));
            return {};
        }
        const AbilityId id = findAbility(abilities, nodeDef.abilityTreeOrPhaseId);
        if (!id.valid())
            addError(nodeDef, fmt::format("names no ability '{}' of {}{}", nodeDef.abilityTreeOrPhaseId, enemy_->id,
                                          suggestSimilarId(nodeDef.abilityTreeOrPhaseId, abilities)));
        else if (!fits(abilities[id.index()]))
            addError(nodeDef, fmt::format("needs an ability with effect \"{}\", but '{}' of {} has \"{}\"",
                                          nameOf(*effect), nodeDef.abilityTreeOrPhaseId, enemy_->id,
                                          nameOf(findMainEffect(abilities[id.index()]))));
        return id;
    }

    PhaseId resolvePhase(const TreeNodeDef& nodeDef) {
        const std::vector<PhaseDef>& phases = enemy_->boss.phases;
        for (std::size_t index = 0; index < phases.size(); ++index)
            if (phases[index].id == nodeDef.abilityTreeOrPhaseId) return PhaseId::at(index);
        if (phases.empty())
            addError(nodeDef, fmt::format("needs {} to have a [[phase]]", enemy_->id));
        else if (!nodeDef.abilityTreeOrPhaseId.empty())
            addError(nodeDef, fmt::format("names no phase '{}' of {}{}", nodeDef.abilityTreeOrPhaseId, enemy_->id,
                                          suggestSimilarId(nodeDef.abilityTreeOrPhaseId, phases)));
        return {};
    }

    CompiledTreeNode compileNode(const TreeNodeDef& nodeDef, int depth) {
        CompiledTreeNode node{nodeDef, depth};
        resolveNodeVariables(node);
        if (!enemy_) return node;
        if (nodeDef.nodeKind == TreeNodeKind::Attack || nodeDef.nodeKind == TreeNodeKind::CanAttack ||
            requiredAbilityEffect(nodeDef.nodeKind))
            node.ability = resolveAbility(nodeDef);
        if (nodeDef.nodeKind == TreeNodeKind::EnterPhase) node.phase = resolvePhase(nodeDef);
        return node;
    }

    const EnemyDef* enemy_;
    const Data& data_;
    std::vector<ValidationProblem>& problems_;
    CompiledTree compiled_;
    /// The tree that is being spliced in, after those that led to it.
    std::vector<const TreeDef*> treeStack_;
};

} // namespace

std::string_view CompiledTree::nameOf(VariableId variable) const {
    const std::size_t index = variable.index();
    return index < builtInVariableCount ? enumNames<BuiltInVariable>[index]
                                        : std::string_view{variables[index - builtInVariableCount].name};
}

BlackboardValueType CompiledTree::variableType(VariableId variable) const {
    if (variable.index() >= builtInVariableCount)
        return variables[variable.index() - builtInVariableCount].initial.type;
    const auto builtIn = static_cast<BuiltInVariable>(variable.value);
    if (builtIn == BuiltInVariable::Alerted) return BlackboardValueType::Flag;
    return builtIn == BuiltInVariable::HpRatio ? BlackboardValueType::Number : BlackboardValueType::Point;
}

CompiledTree compileTree(const TreeDef& tree, const EnemyDef* enemy, const Data& data,
                         std::vector<ValidationProblem>& problems) {
    return TreeCompiler{enemy, data, problems}.compile(tree);
}

CompiledTreeSet::CompiledTreeSet(const EnemyDef& enemy, const Data& data) {
    const auto planned = [&](const std::string& id) {
        std::vector<ValidationProblem> none;
        const TreeDef* const tree = data.findTree(id);
        return tree ? compileTree(*tree, &enemy, data, none) : CompiledTree{};
    };
    defaultTree_ = planned(enemy.brain.treeName);
    for (const PhaseDef& phase : enemy.boss.phases)
        phaseTrees_.push_back(phase.treeName.empty() ? defaultTree_ : planned(phase.treeName));
}

const CompiledTree* CompiledTreeSet::findForPhase(PhaseId phase) const {
    const CompiledTree& plan = phase.index() < phaseTrees_.size() ? phaseTrees_[phase.index()] : defaultTree_;
    return plan.nodes.empty() ? nullptr : &plan;
}

bool CompiledTreeSet::hasAnyTree() const {
    const auto has = [](const CompiledTree& plan) { return !plan.nodes.empty(); };
    return has(defaultTree_) || std::ranges::any_of(phaseTrees_, has);
}

bool CompiledTreeSet::usesNodeKind(TreeNodeKind nodeKind) const {
    const auto has = [&](const CompiledTree& plan) {
        return std::ranges::any_of(plan.nodes,
                                   [&](const CompiledTreeNode& node) { return node.def.nodeKind == nodeKind; });
    };
    return has(defaultTree_) || std::ranges::any_of(phaseTrees_, has);
}

} // namespace ledgehound
