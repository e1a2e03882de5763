#include <ledgehound/defs/hint.hpp>
#include <ledgehound/defs/tree_plan.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

std::optional<Effect> effectOf(Task task) {
    switch (task) {
    case Task::SpawnProjectile: return Effect::Projectile;
    case Task::JumpTo: return Effect::Leap;
    case Task::TeleportTo: return Effect::Teleport;
    case Task::Summon: return Effect::Summon;
    default: return std::nullopt;
    }
}

class Planning {
public:
    Planning(const EnemyDef* enemy, const Data& data, std::vector<Problem>& problems)
        : enemy_(enemy), data_(data), problems_(problems) {}

    TreePlan plan(const TreeDef& tree) {
        plan_.id = tree.id;
        splice(tree, 0);
        if (plan_.steps.size() > maxTasks)
            fail(tree, "root", fmt::format("with its subtrees it has more than {} tasks", maxTasks));
        if (plan_.variables.size() > maxVariables)
            fail(tree, "blackboard", fmt::format("with its subtrees it has more than {} variables", maxVariables));
        for (std::size_t index = plan_.steps.size(); index-- > 0;) measure(index);
        return std::move(plan_);
    }

private:
    void fail(const TreeDef& tree, std::string_view path, std::string_view cause) {
        Problem problem{Severity::Error, fmt::format("{}.{}", tree.owner(), path),
                        fmt::format("tree {}: {}", tree.id, cause)};
        if (std::ranges::count(problems_, problem.cause, &Problem::cause) == 0) problems_.push_back(std::move(problem));
    }
    void fail(const TaskDef& task, std::string_view cause) {
        fail(*chain_.back(), task.name, fmt::format("{} {}", task.name, cause));
    }

    void splice(const TreeDef& tree, int depth) {
        chain_.push_back(&tree);
        for (const VariableDef& variable : tree.variables) declare(variable);
        for (const TaskDef& task : tree.tasks) {
            if (plan_.steps.size() > maxTasks) break;
            plan_.steps.push_back(stepOf(task, depth + task.depth));
            if (task.task == Task::Subtree) spliceSubtree(task, depth + task.depth + 1);
        }
        chain_.pop_back();
    }

    void spliceSubtree(const TaskDef& task, int depth) {
        const TreeDef* const tree = data_.findTree(task.subject);
        if (!tree)
            return fail(task, fmt::format("names no tree '{}'{}", task.subject, hintAmong(task.subject, data_.trees)));
        const auto loop = std::ranges::find(chain_, tree);
        if (loop == chain_.end()) return splice(*tree, depth);
        std::string cycle;
        for (const TreeDef* link : std::span{loop, chain_.end()}) cycle += link->id + " -> ";
        fail(task, fmt::format("goes round in a cycle: {}{}", cycle, tree->id));
    }

    /// Every later step has been measured already.
    void measure(std::size_t index) {
        PlanStep& step = plan_.steps[index];
        const Task task = step.def.task;
        step.pure = isCondition(task) || task == Task::Sequence || task == Task::Selector || task == Task::Invert ||
                    task == Task::Subtree;
        for (step.end = index + 1; step.end < plan_.steps.size() && plan_.steps[step.end].depth > step.depth;) {
            step.pure = step.pure && plan_.steps[step.end].pure;
            step.end = plan_.steps[step.end].end;
        }
    }

    void declare(const VariableDef& variable) {
        const auto known = std::ranges::find(plan_.variables, variable.name, &VariableDef::name);
        const std::string path = "blackboard." + variable.name;
        if (enumNamed<BuiltIn>(variable.name))
            fail(*chain_.back(), path, fmt::format("'{}' is built in; choose another name", variable.name));
        else if (known == plan_.variables.end())
            plan_.variables.push_back(variable);
        else if (known->initial.type != variable.initial.type)
            fail(*chain_.back(), path,
                 fmt::format("'{}' is {} here, but {} elsewhere in {}", variable.name, nameOf(variable.initial.type),
                             nameOf(known->initial.type), plan_.id));
    }

    /// A tree sees the built-in variables, and those that it declares itself.
    VariableId lookUp(const TaskDef& task, const std::string& name) {
        std::vector<std::string_view> seen{enumNames<BuiltIn>.begin(), enumNames<BuiltIn>.end()};
        for (const VariableDef& variable : chain_.back()->variables) seen.emplace_back(variable.name);
        if (std::ranges::count(seen, name) > 0)
            for (VariableId id{0}; id.index() < plan_.variableCount(); ++id.value)
                if (plan_.nameOf(id) == name) return id;
        fail(task, fmt::format("names no variable '{}'{}", name, didYouMean(name, seen)));
        return {};
    }

    VariableId variable(const TaskDef& task, const std::string& name, ValueType type) {
        const VariableId id = lookUp(task, name);
        if (id.valid() && plan_.typeOf(id) != type)
            fail(task, fmt::format("needs {}, but '{}' is {}", nameOf(type), name, nameOf(plan_.typeOf(id))));
        return id;
    }

    void linkWrite(PlanStep& step) {
        const TaskDef& task = step.def;
        if (task.task == Task::Set && !task.source.empty()) step.source = lookUp(task, task.source);
        if (!task.source.empty() && !step.source.valid()) return;
        const ValueType written = task.task == Task::Add ? ValueType::Number
                                  : step.source.valid()  ? plan_.typeOf(step.source)
                                                         : task.value.type;
        step.variable = variable(task, task.variable, written);
        const auto builtIn = enumNamed<BuiltIn>(task.variable);
        if (builtIn && builtIn != BuiltIn::Target && builtIn != BuiltIn::Alerted)
            fail(task, fmt::format("cannot change '{}'", task.variable));
    }

    void linkVariables(PlanStep& step) {
        const TaskDef& task = step.def;
        if (!task.place.empty() || !defaultTask(task.task).place.empty())
            step.place = variable(task, task.place, ValueType::Point);
        if (task.task == Task::Set || task.task == Task::Add) return linkWrite(step);
        if (task.task == Task::Is) {
            step.variable = lookUp(task, task.variable);
            if (step.variable.valid() && plan_.typeOf(step.variable) == ValueType::Point)
                fail(task, fmt::format("needs a flag or a number, but '{}' is a point", task.variable));
        } else if (!task.variable.empty()) {
            step.variable = variable(task, task.variable, ValueType::Number);
        }
    }

    AbilityId ability(const TaskDef& task) {
        const std::vector<AbilityDef>& abilities = enemy_->abilities;
        const std::optional<Effect> effect = effectOf(task.task);
        const auto fits = [&](const AbilityDef& ability) { return !effect || ability.technique.effect == effect; };
        if (task.subject.empty()) {
            if (!effect) return {};
            const auto first = std::ranges::find_if(abilities, fits);
            if (first != abilities.end()) return findAbility(abilities, first->id);
            fail(task, fmt::format("needs {} to have an ability with effect \"{}\"", enemy_->id, nameOf(*effect)));
            return {};
        }
        const AbilityId id = findAbility(abilities, task.subject);
        if (!id.valid())
            fail(task, fmt::format("names no ability '{}' of {}{}", task.subject, enemy_->id,
                                   hintAmong(task.subject, abilities)));
        else if (!fits(abilities[id.index()]))
            fail(task, fmt::format("needs an ability with effect \"{}\", but '{}' of {} has \"{}\"", nameOf(*effect),
                                   task.subject, enemy_->id, nameOf(abilities[id.index()].technique.effect)));
        return id;
    }

    PhaseId phase(const TaskDef& task) {
        const std::vector<PhaseDef>& phases = enemy_->boss.phases;
        for (std::size_t index = 0; index < phases.size(); ++index)
            if (phases[index].id == task.subject) return PhaseId::at(index);
        if (phases.empty())
            fail(task, fmt::format("needs {} to have a [[phase]]", enemy_->id));
        else if (!task.subject.empty())
            fail(task,
                 fmt::format("names no phase '{}' of {}{}", task.subject, enemy_->id, hintAmong(task.subject, phases)));
        return {};
    }

    PlanStep stepOf(const TaskDef& task, int depth) {
        PlanStep step{task, depth};
        linkVariables(step);
        if (!enemy_) return step;
        if (task.task == Task::Attack || task.task == Task::CanAttack || effectOf(task.task))
            step.ability = ability(task);
        if (task.task == Task::EnterPhase) step.phase = phase(task);
        return step;
    }

    const EnemyDef* enemy_;
    const Data& data_;
    std::vector<Problem>& problems_;
    TreePlan plan_;
    /// The tree that is being spliced in, after those that led to it.
    std::vector<const TreeDef*> chain_;
};

} // namespace

std::string_view TreePlan::nameOf(VariableId variable) const {
    const std::size_t index = variable.index();
    return index < builtInCount ? enumNames<BuiltIn>[index] : std::string_view{variables[index - builtInCount].name};
}

ValueType TreePlan::typeOf(VariableId variable) const {
    if (variable.index() >= builtInCount) return variables[variable.index() - builtInCount].initial.type;
    const auto builtIn = static_cast<BuiltIn>(variable.value);
    if (builtIn == BuiltIn::Alerted) return ValueType::Flag;
    return builtIn == BuiltIn::HpRatio ? ValueType::Number : ValueType::Point;
}

TreePlan planOf(const TreeDef& tree, const EnemyDef* enemy, const Data& data, std::vector<Problem>& problems) {
    return Planning{enemy, data, problems}.plan(tree);
}

TreePlans::TreePlans(const EnemyDef& enemy, const Data& data) {
    const auto planned = [&](const std::string& id) {
        std::vector<Problem> none;
        const TreeDef* const tree = data.findTree(id);
        return tree ? planOf(*tree, &enemy, data, none) : TreePlan{};
    };
    usual_ = planned(enemy.brain.tree);
    for (const PhaseDef& phase : enemy.boss.phases)
        phases_.push_back(phase.tree.empty() ? usual_ : planned(phase.tree));
}

const TreePlan* TreePlans::in(PhaseId phase) const {
    const TreePlan& plan = phase.index() < phases_.size() ? phases_[phase.index()] : usual_;
    return plan.steps.empty() ? nullptr : &plan;
}

bool TreePlans::any() const {
    const auto has = [](const TreePlan& plan) { return !plan.steps.empty(); };
    return has(usual_) || std::ranges::any_of(phases_, has);
}

bool TreePlans::uses(Task task) const {
    const auto has = [&](const TreePlan& plan) {
        return std::ranges::any_of(plan.steps, [&](const PlanStep& step) { return step.def.task == task; });
    };
    return has(usual_) || std::ranges::any_of(phases_, has);
}

} // namespace ledgehound
