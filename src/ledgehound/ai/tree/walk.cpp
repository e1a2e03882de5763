#include <ledgehound/ai/tree/leaves.hpp>
#include <ledgehound/ai/tree/walk.hpp>
#include <ledgehound/core/profile.hpp>

#include <utility>

namespace ledgehound {
namespace {

using enum Outcome;
using Index = std::size_t;

/// The indices of a step's children, for a range-based loop.
struct Children {
    struct Cursor {
        const TreePlan& plan;
        Index at;
        Index operator*() const { return at; }
        void operator++() { at = plan.steps[at].end; }
        bool operator!=(Index end) const { return at != end; }
    };
    const TreePlan& plan;
    Index parent;

    Cursor begin() const { return {plan, parent + 1}; }
    Index end() const { return plan.steps[parent].end; }
};

class Walk {
public:
    Walk(const Brain& brain, const TreePlan& plan, TreeRun& run) : brain_(brain), plan_(plan), run_(run) {}

    Outcome tick(Index index) {
        const Task task = plan_.steps[index].def.task;
        const ProfileScope scope{nameOf(task)};
        const bool fresh = outcome(index) != Running;
        return outcome(index) = isLeaf(task) ? leaf(index, fresh) : branch(index, fresh);
    }

    /// The deepest action cleans up first.
    void abort(Index index) {
        if (outcome(index) != Running) return;
        const Task task = plan_.steps[index].def.task;
        abortChildren(index);
        if (isLeaf(task)) leafOf(task).cleanUp(job(index));
        if (task == Task::Cooldown) startTimer(index);
        outcome(index) = None;
    }

private:
    Outcome& outcome(Index index) { return run_.memory[index].outcome; }
    Children children(Index parent) const { return {plan_, parent}; }
    Job job(Index index) { return {brain_, run_, plan_.steps[index], run_.memory[index]}; }
    bool ended(Index index) { return outcome(index) == Success || outcome(index) == Failure; }
    /// An attack that has begun plays to its end, so nothing is aborted until it has.
    bool committed() const { return brain_.self.arsenal.cast && !run_.interruptible; }
    bool timeIsUp(Index index) { return brain_.now() >= run_.memory[index].until; }

    void startTimer(Index index) {
        run_.memory[index].until = brain_.now() + ticksIn(job(index).board().amountOf(plan_.steps[index]));
    }

    void abortChildren(Index index) {
        for (const Index child : children(index)) abort(child);
    }

    void forgetChildren(Index index) {
        for (Index below = index + 1; below < plan_.steps[index].end; ++below) outcome(below) = None;
    }

    void displace() {
        if (displaced_) abort(*std::exchange(displaced_, std::nullopt));
    }

    /// A branch that would cut off the running attack is asked as if it had.
    bool possible(const Leaf& leaf, const Job& work) {
        Arsenal& arsenal = brain_.self.arsenal;
        if (!displaced_ || !arsenal.cast) return leaf.possible(work);
        const Arsenal running = arsenal;
        arsenal.endCast(brain_.def().abilities, brain_.now());
        const bool result = leaf.possible(work);
        arsenal = running;
        return result;
    }

    Outcome leaf(Index index, bool fresh) {
        const Job work = job(index);
        const Leaf& leaf = leafOf(work.step.def.task);
        if (fresh) {
            if (!possible(leaf, work)) return Failure;
            if (!isCondition(leaf.task)) displace();
            work.memory.count = 0;
            leaf.start(work);
        }
        const Outcome result = leaf.tick(work);
        if (result != Running) leaf.cleanUp(work);
        return result;
    }

    Outcome branch(Index index, bool fresh) {
        if (fresh) forgetChildren(index);
        switch (plan_.steps[index].def.task) {
        case Task::ReactiveSequence: return reactiveSequence(index);
        case Task::Selector: return inTurn(index, Failure);
        case Task::ReactiveSelector: return reactiveSelector(index);
        case Task::RandomSelector: return randomSelector(index);
        case Task::Parallel: return parallel(index);
        case Task::Invert: return inverted(sequence(index));
        case Task::Repeat: return repeat(index, fresh);
        case Task::Cooldown: return cooldown(index, fresh);
        case Task::Timeout: return timeout(index, fresh);
        default: return sequence(index);
        }
    }

    static Outcome inverted(Outcome result) {
        return result == Running ? Running : result == Success ? Failure : Success;
    }

    /// Goes on to the next child for as long as each ends with `onward`.
    Outcome inTurn(Index index, Outcome onward) {
        for (const Index child : children(index))
            if (outcome(child) != onward && tick(child) != onward) return outcome(child);
        return onward;
    }
    Outcome sequence(Index index) { return inTurn(index, Success); }

    Outcome reactiveSequence(Index index) {
        if (!committed())
            for (const Index child : children(index))
                if (plan_.steps[child].pure && outcome(child) == Success && tick(child) == Failure) {
                    abortChildren(index);
                    return Failure;
                }
        return sequence(index);
    }

    std::optional<Index> runningChild(Index index) {
        for (const Index child : children(index))
            if (outcome(child) == Running) return child;
        return std::nullopt;
    }

    /// The running branch is aborted only once a higher one takes over, and before any action of that one starts.
    Outcome reactiveSelector(Index index) {
        const std::optional<Index> running = runningChild(index);
        if (running && !committed()) {
            displaced_ = running;
            for (const Index child : children(index)) {
                if (child == *running) break;
                if (tick(child) == Failure) continue;
                displace();
                return outcome(child);
            }
            displaced_.reset();
        }
        return inTurn(index, Failure);
    }

    /// Among those that have not been tried. One of no weight comes only after all that have some.
    std::optional<Index> draw(Index index) {
        const auto weight = [&](Index child) { return plan_.steps[child].def.weight.value_or(1); };
        double total = 0;
        for (const Index child : children(index))
            if (!ended(child)) total += weight(child);
        double left = brain_.self.random.unit() * total;
        std::optional<Index> drawn;
        for (const Index child : children(index)) {
            if (ended(child) || (total > 0 && weight(child) == 0)) continue;
            drawn = child;
            left -= weight(child);
            if (left < 0 || total == 0) break;
        }
        return drawn;
    }

    Outcome randomSelector(Index index) {
        std::optional<Index> child = runningChild(index);
        if (!child) child = draw(index);
        for (; child; child = draw(index))
            if (tick(*child) != Failure) return outcome(*child);
        return Failure;
    }

    Outcome parallel(Index index) {
        const Outcome decisive = plan_.steps[index].def.quorum == Quorum::Any ? Success : Failure;
        for (const Index child : children(index)) {
            if (!ended(child)) tick(child);
            if (outcome(child) != decisive || (committed() && runningChild(index))) continue;
            abortChildren(index);
            return decisive;
        }
        if (runningChild(index)) return Running;
        for (const Index child : children(index))
            if (outcome(child) == decisive) return decisive;
        return inverted(decisive);
    }

    /// At most one round in a tick, so that it cannot spin.
    Outcome repeat(Index index, bool fresh) {
        std::int32_t& rounds = run_.memory[index].count;
        if (fresh) rounds = 0;
        if (const Outcome result = sequence(index); result != Success) return result;
        const int times = plan_.steps[index].def.count;
        if (times > 0 && ++rounds >= times) return Success;
        forgetChildren(index);
        return Running;
    }

    /// Children that fail at once have not run, and start no cooldown.
    Outcome cooldown(Index index, bool fresh) {
        if (fresh && !timeIsUp(index)) return Failure;
        const Outcome result = sequence(index);
        if (result == Success || (result == Failure && !fresh)) startTimer(index);
        return result;
    }

    Outcome timeout(Index index, bool fresh) {
        if (fresh) startTimer(index);
        const Outcome result = sequence(index);
        if (result != Running || !timeIsUp(index) || committed()) return result;
        abortChildren(index);
        return Failure;
    }

    const Brain& brain_;
    const TreePlan& plan_;
    TreeRun& run_;
    /// A running branch that must give way if any action starts.
    std::optional<Index> displaced_;
};

} // namespace

void tickTree(const Brain& brain, const TreePlan& plan, TreeRun& run) {
    if (run.memory.empty()) {
        while (run.memory.size() < plan.steps.size()) run.memory.push({});
        run.variables.clear();
        for (const VariableDef& variable : plan.variables) run.variables.push(valueOf(variable.initial));
    }
    if (run.memory[0].outcome != Running) run.target.reset();
    Walk{brain, plan, run}.tick(0);
}

void abortTree(const Brain& brain, const TreePlan& plan, TreeRun& run) {
    if (!run.memory.empty()) Walk{brain, plan, run}.abort(0);
    run.gesture = {};
}

} // namespace ledgehound
