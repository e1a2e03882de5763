#include <ledgehound/ai/tree/leaf_nodes.hpp>
#include <ledgehound/ai/tree/tick_tree.hpp>
#include <ledgehound/core/profiler.hpp>

#include <utility>

namespace ledgehound {
namespace {

using enum TreeNodeStatus;
using TreeNodeIndex = std::size_t;

/// The indices of a node's children, for a range-based loop.
struct TreeChildRange {
    struct Iterator {
        const CompiledTree& tree;
        TreeNodeIndex at;
        TreeNodeIndex operator*() const { return at; }
        void operator++() { at = tree.nodes[at].end; }
        bool operator!=(TreeNodeIndex end) const { return at != end; }
    };
    const CompiledTree& tree;
    TreeNodeIndex parent;

    Iterator begin() const { return {tree, parent + 1}; }
    TreeNodeIndex end() const { return tree.nodes[parent].end; }
};

class TreeTicker {
public:
    TreeTicker(const AiContext& ai, const CompiledTree& tree, TreeInstance& instance)
        : ai_(ai), tree_(tree), instance_(instance) {}

    TreeNodeStatus tick(TreeNodeIndex index) {
        const TreeNodeKind nodeKind = tree_.nodes[index].def.nodeKind;
        const ProfileScope scope{nameOf(nodeKind)};
        const bool isStarting = status(index) != Running;
        return status(index) = isLeaf(nodeKind) ? tickLeaf(index, isStarting) : tickComposite(index, isStarting);
    }

    /// The deepest action cleans up first.
    void abort(TreeNodeIndex index) {
        if (status(index) != Running) return;
        const TreeNodeKind nodeKind = tree_.nodes[index].def.nodeKind;
        abortChildren(index);
        if (isLeaf(nodeKind)) getLeafHandlers(nodeKind).cleanUp(makeLeafContext(index));
        if (nodeKind == TreeNodeKind::Cooldown) startTimer(index);
        status(index) = None;
    }

private:
    TreeNodeStatus& status(TreeNodeIndex index) { return instance_.memory[index].status; }
    TreeChildRange children(TreeNodeIndex parent) const { return {tree_, parent}; }
    LeafContext makeLeafContext(TreeNodeIndex index) {
        return {ai_, instance_, tree_.nodes[index], instance_.memory[index]};
    }
    bool hasFinished(TreeNodeIndex index) { return status(index) == Success || status(index) == Failure; }
    /// An attack that has begun plays to its end, so nothing is aborted until it has.
    bool isCommittedToAttack() const { return ai_.self.abilityState.cast && !instance_.interruptible; }
    bool hasTimerExpired(TreeNodeIndex index) { return ai_.now() >= instance_.memory[index].until; }

    void startTimer(TreeNodeIndex index) {
        instance_.memory[index].until =
            ai_.now() + secondsToTicks(makeLeafContext(index).blackboard().resolveNumericArgument(tree_.nodes[index]));
    }

    void abortChildren(TreeNodeIndex index) {
        for (const TreeNodeIndex child : children(index)) abort(child);
    }

    void resetChildren(TreeNodeIndex index) {
        for (TreeNodeIndex below = index + 1; below < tree_.nodes[index].end; ++below) status(below) = None;
    }

    void abortPreemptedBranch() {
        if (preemptedBranch_) abort(*std::exchange(preemptedBranch_, std::nullopt));
    }

    /// A branch that would interrupt the running attack is tested as if the attack had already ended.
    bool canStart(const LeafHandlers& leaf, const LeafContext& context) {
        AbilityState& abilityState = ai_.self.abilityState;
        if (!preemptedBranch_ || !abilityState.cast) return leaf.canStart(context);
        const AbilityState running = abilityState;
        abilityState.endCast(ai_.abilities(), ai_.now());
        const bool result = leaf.canStart(context);
        abilityState = running;
        return result;
    }

    TreeNodeStatus tickLeaf(TreeNodeIndex index, bool isStarting) {
        const LeafContext context = makeLeafContext(index);
        const LeafHandlers& leaf = getLeafHandlers(context.node.def.nodeKind);
        if (isStarting) {
            if (!canStart(leaf, context)) return Failure;
            if (!isCondition(leaf.nodeKind)) abortPreemptedBranch();
            context.memory.count = 0;
            leaf.start(context);
        }
        const TreeNodeStatus result = leaf.tick(context);
        if (result != Running) leaf.cleanUp(context);
        return result;
    }

    TreeNodeStatus tickComposite(TreeNodeIndex index, bool isStarting) {
        if (isStarting) resetChildren(index);
        switch (tree_.nodes[index].def.nodeKind) {
        case TreeNodeKind::ReactiveSequence: return tickReactiveSequence(index);
        case TreeNodeKind::Selector: return tickChildrenInOrder(index, Failure);
        case TreeNodeKind::ReactiveSelector: return tickReactiveSelector(index);
        case TreeNodeKind::RandomSelector: return tickRandomSelector(index);
        case TreeNodeKind::Parallel: return tickParallel(index);
        case TreeNodeKind::Invert: return invertStatus(tickSequence(index));
        case TreeNodeKind::Repeat: return tickRepeat(index, isStarting);
        case TreeNodeKind::Cooldown: return tickCooldown(index, isStarting);
        case TreeNodeKind::Timeout: return tickTimeout(index, isStarting);
        default: return tickSequence(index);
        }
    }

    static TreeNodeStatus invertStatus(TreeNodeStatus result) {
        return result == Running ? Running : result == Success ? Failure : Success;
    }

    /// Goes on to the next child for as long as each ends with `continueOn`.
    TreeNodeStatus tickChildrenInOrder(TreeNodeIndex index, TreeNodeStatus continueOn) {
        for (const TreeNodeIndex child : children(index))
            if (status(child) != continueOn && tick(child) != continueOn) return status(child);
        return continueOn;
    }
    TreeNodeStatus tickSequence(TreeNodeIndex index) { return tickChildrenInOrder(index, Success); }

    TreeNodeStatus tickReactiveSequence(TreeNodeIndex index) {
        if (!isCommittedToAttack())
            for (const TreeNodeIndex child : children(index))
                if (tree_.nodes[child].sideEffectFree && status(child) == Success && tick(child) == Failure) {
                    abortChildren(index);
                    return Failure;
                }
        return tickSequence(index);
    }

    std::optional<TreeNodeIndex> findRunningChild(TreeNodeIndex index) {
        for (const TreeNodeIndex child : children(index))
            if (status(child) == Running) return child;
        return std::nullopt;
    }

    /// The running branch is aborted only once a higher one takes over, and before any action of that one starts.
    TreeNodeStatus tickReactiveSelector(TreeNodeIndex index) {
        const std::optional<TreeNodeIndex> running = findRunningChild(index);
        if (running && !isCommittedToAttack()) {
            preemptedBranch_ = running;
            for (const TreeNodeIndex child : children(index)) {
                if (child == *running) break;
                if (tick(child) == Failure) continue;
                abortPreemptedBranch();
                return status(child);
            }
            preemptedBranch_.reset();
        }
        return tickChildrenInOrder(index, Failure);
    }

    /// Among those that have not been tried. One of no weight comes only after all that have some.
    std::optional<TreeNodeIndex> pickWeightedChild(TreeNodeIndex index) {
        const auto weight = [&](TreeNodeIndex child) { return tree_.nodes[child].def.weight.value_or(1); };
        double total = 0;
        for (const TreeNodeIndex child : children(index))
            if (!hasFinished(child)) total += weight(child);
        double left = ai_.self.random.nextDouble() * total;
        std::optional<TreeNodeIndex> drawn;
        for (const TreeNodeIndex child : children(index)) {
            if (hasFinished(child) || (total > 0 && weight(child) == 0)) continue;
            drawn = child;
            left -= weight(child);
            if (left < 0 || total == 0) break;
        }
        return drawn;
    }

    TreeNodeStatus tickRandomSelector(TreeNodeIndex index) {
        std::optional<TreeNodeIndex> child = findRunningChild(index);
        if (!child) child = pickWeightedChild(index);
        for (; child; child = pickWeightedChild(index))
            if (tick(*child) != Failure) return status(*child);
        return Failure;
    }

    /// A branch that has set `target` keeps its own, so that each fires at the place that it marked.
    void tickBranch(TreeNodeIndex branch) {
        auto& saved = instance_.branchTargets;
        const auto isOwn = [&](const BranchTarget& each) { return each.node == branch; };
        const auto* const own = std::ranges::find_if(saved, isOwn);
        const bool hasOwn = own != saved.end() && status(branch) == Running;
        if (hasOwn) instance_.target = own->point;
        const std::optional<Vec2> before = instance_.target;
        const std::size_t telegraphsBefore = instance_.telegraphs.size();
        tick(branch);
        saved.eraseIf(isOwn);
        const bool keeps = hasOwn || instance_.target != before || instance_.telegraphs.size() > telegraphsBefore;
        if (keeps && status(branch) == Running && instance_.target && !saved.full())
            saved.push({branch, *instance_.target});
    }

    TreeNodeStatus tickParallel(TreeNodeIndex index) {
        const TreeNodeStatus decisive =
            tree_.nodes[index].def.parallelPolicy == ParallelPolicy::Any ? Success : Failure;
        for (const TreeNodeIndex child : children(index)) {
            if (!hasFinished(child)) tickBranch(child);
            if (status(child) != decisive || (isCommittedToAttack() && findRunningChild(index))) continue;
            abortChildren(index);
            return decisive;
        }
        if (findRunningChild(index)) return Running;
        for (const TreeNodeIndex child : children(index))
            if (status(child) == decisive) return decisive;
        return invertStatus(decisive);
    }

    /// At most one round in a tick, so that it cannot spin.
    TreeNodeStatus tickRepeat(TreeNodeIndex index, bool isStarting) {
        std::int32_t& rounds = instance_.memory[index].count;
        if (isStarting) rounds = 0;
        if (const TreeNodeStatus result = tickSequence(index); result != Success) return result;
        const int times = tree_.nodes[index].def.count;
        if (times > 0 && ++rounds >= times) return Success;
        resetChildren(index);
        return Running;
    }

    /// Children that fail at once have not run, and start no cooldown.
    TreeNodeStatus tickCooldown(TreeNodeIndex index, bool isStarting) {
        if (isStarting && !hasTimerExpired(index)) return Failure;
        const TreeNodeStatus result = tickSequence(index);
        if (result == Success || (result == Failure && !isStarting)) startTimer(index);
        return result;
    }

    TreeNodeStatus tickTimeout(TreeNodeIndex index, bool isStarting) {
        if (isStarting) startTimer(index);
        const TreeNodeStatus result = tickSequence(index);
        if (result != Running || !hasTimerExpired(index) || isCommittedToAttack()) return result;
        abortChildren(index);
        return Failure;
    }

    const AiContext& ai_;
    const CompiledTree& tree_;
    TreeInstance& instance_;
    /// A running branch that must give way if any action starts.
    std::optional<TreeNodeIndex> preemptedBranch_;
};

} // namespace

void tickTree(const AiContext& ai, const CompiledTree& tree, TreeInstance& instance) {
    if (instance.memory.empty()) {
        while (instance.memory.size() < tree.nodes.size()) instance.memory.push({});
        instance.variables.clear();
        instance.actorVariables.clear();
        for (const ActorVariableId shared : tree.actorVariables) instance.actorVariables.push(shared);
        for (const BlackboardVariableDef& variable : tree.variables)
            instance.variables.push(literalToVec2(variable.initial));
    }
    if (instance.memory[0].status != Running) instance.target.reset();
    TreeTicker{ai, tree, instance}.tick(0);
}

void abortTree(const AiContext& ai, const CompiledTree& tree, TreeInstance& instance) {
    if (!instance.memory.empty()) TreeTicker{ai, tree, instance}.abort(0);
    instance.animRequest = {};
}

} // namespace ledgehound
