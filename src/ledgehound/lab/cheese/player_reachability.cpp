#include <ledgehound/core/parallel.hpp>
#include <ledgehound/lab/cheese/player_reachability.hpp>

#include <algorithm>
#include <deque>
#include <map>
#include <memory>
#include <utility>

namespace ledgehound {
namespace {

/// Nodes are expanded this many at a time, and their results are merged in order.
constexpr std::size_t reachBatchSize = 32;

void stepUntilLanded(RecordedSimulation& run) {
    constexpr Tick longestFall = 20 * ticksPerSecond;
    for (Tick tick = 0; tick < longestFall && run.player().groundContact == GroundContact::Air; ++tick) run.step();
}

/// On or near a moving platform, macros are tried at times throughout its cycle.
std::vector<Tick> platformWaitTicksAt(const ReachabilityNode& node, const RoomDef& room) {
    constexpr double withinAJump = 5;
    constexpr double longestRound = 120;
    const Tick moments = node.standingPlaceKey.platform >= 0 ? 24 : 6;
    std::vector<Tick> waits{0};
    for (const PlatformDef& platform : room.terrain.platforms) {
        if (platform.stops.size() < 2 || platform.speed <= 0) continue;
        Box sweep{platform.stops.front(), platform.stops.front()};
        double seconds = 0;
        for (std::size_t stop = 1; stop < platform.stops.size(); ++stop) {
            sweep = sweep.expandedToInclude(platform.stops[stop]);
            seconds += 2 * (distance(platform.stops[stop - 1], platform.stops[stop]) / platform.speed + platform.wait);
        }
        if (!sweep.expanded({withinAJump + platform.width / 2, withinAJump}).contains(node.at)) continue;
        for (Tick moment = 1; moment < moments; ++moment)
            waits.push_back(secondsToTicks(std::min(seconds, longestRound)) * moment / moments);
    }
    std::ranges::sort(waits);
    return waits;
}

class ReachabilitySearch {
public:
    ReachabilitySearch(const Content& content, const Setup& setup)
        : content_(content), macros_(makeInputMacros(content.data(), content.room().grantedMoves)) {
        RecordedSimulation run = RecordedSimulation::create(content, setup, false);
        stepUntilLanded(run);
        addNode({.at = run.player().position,
                 .standingPlaceKey = StandingPlaceKey::fromBody(run.player()),
                 .canEscape = true},
                run.state());
    }

    bool done() const { return pendingStates_.empty() || result_.nodes.size() >= PlayerReachability::maxNodes; }

    void expandBatch(const LabJob& job) {
        std::vector<NodeExpansion> batch(std::min(reachBatchSize, pendingStates_.size()));
        parallelFor(batch.size(), [&](std::size_t index) {
            batch[index] = expandNode(expandedCount_ + index, pendingStates_[index], job);
        });
        for (const NodeExpansion& expansion : batch) {
            mergeExpansion(expandedCount_++, expansion);
            pendingStates_.pop_front();
        }
    }

    PlayerReachability finish() {
        result_.searchCompleted = pendingStates_.empty();
        propagateCanEscape();
        buildConnectedNodeGroups();
        return std::move(result_);
    }

private:
    struct ReachedNode {
        ReachabilityNode node;
        bool stepped = false;
        /// Only for a cell that is new.
        std::unique_ptr<State> state;
    };

    struct NodeExpansion {
        std::vector<ReachedNode> reachedNodes;
        bool harmed = false;
    };

    NodeExpansion expandNode(std::size_t index, const State& state, const LabJob& job) const {
        NodeExpansion expansion;
        RecordedSimulation idle{{content_, state}, std::nullopt};
        RecordedSimulation run{{content_, state}, std::nullopt};
        for (const Tick wait : platformWaitTicksAt(result_.nodes[index], content_.room())) {
            while (idle.state().tick < state.tick + wait)
                if (!idle.step()) return expansion;
            for (const InputMacro& macro : macros_) {
                if (job.cancelled()) return expansion;
                run.simulation.restore(content_, idle.state());
                const InputMacroResult end = runInputMacro(macro, run);
                expansion.harmed = expansion.harmed || end == InputMacroResult::Harmed;
                if (end == InputMacroResult::Harmed || end == InputMacroResult::Failed) continue;
                const StandingPlaceKey standingPlaceKey = StandingPlaceKey::fromBody(run.player());
                expansion.reachedNodes.push_back(
                    {{run.player().position, standingPlaceKey, index, wait, macro},
                     end == InputMacroResult::WalkedOneCell,
                     nodeByStandingPlace_.contains(standingPlaceKey) ? nullptr : std::make_unique<State>(run.state())});
            }
        }
        return expansion;
    }

    void addNode(const ReachabilityNode& node, const State& state) {
        nodeByStandingPlace_.emplace(node.standingPlaceKey, result_.nodes.size());
        unionFindParents_.push_back(result_.nodes.size());
        result_.nodes.push_back(node);
        predecessors_.emplace_back();
        pendingStates_.push_back(state);
    }

    void mergeExpansion(std::size_t from, const NodeExpansion& expansion) {
        // Spikes and pits end in death at the latest, which respawns the player.
        if (expansion.harmed) result_.nodes[from].canEscape = true;
        const StandingPlaceKey origin = result_.nodes[from].standingPlaceKey;
        for (const ReachedNode& reached : expansion.reachedNodes) {
            const StandingPlaceKey& standingPlaceKey = reached.node.standingPlaceKey;
            if (!nodeByStandingPlace_.contains(standingPlaceKey)) addNode(reached.node, *reached.state);
            const std::size_t to = nodeByStandingPlace_.at(standingPlaceKey);
            predecessors_[to].push_back(from);
            if (reached.stepped && standingPlaceKey.groundContact == origin.groundContact &&
                standingPlaceKey.platform < 0 && origin.platform < 0)
                unionFindParents_[findSpanRoot(to)] = findSpanRoot(from);
        }
    }

    std::size_t findSpanRoot(std::size_t index) {
        while (unionFindParents_[index] != index)
            index = unionFindParents_[index] = unionFindParents_[unionFindParents_[index]];
        return index;
    }

    void propagateCanEscape() {
        // A node represents its whole tile.
        const double reach = content_.data().player.move.useRadius + 1;
        const bool hasUntriedMoves = !content_.data().player.hasOnlyBasicMoves(content_.room().grantedMoves);
        std::vector<std::size_t> open;
        for (std::size_t index = 0; index < result_.nodes.size(); ++index) {
            ReachabilityNode& node = result_.nodes[index];
            const auto near = [&](const ExitDef& exit) { return distance(exit.at, node.at) <= reach; };
            node.canEscape = node.canEscape || index >= expandedCount_ || hasUntriedMoves ||
                             std::ranges::any_of(content_.room().exits, near);
            if (node.canEscape) open.push_back(index);
        }
        while (!open.empty()) {
            const std::size_t index = open.back();
            open.pop_back();
            for (const std::size_t source : predecessors_[index])
                if (!std::exchange(result_.nodes[source].canEscape, true)) open.push_back(source);
        }
    }

    void buildConnectedNodeGroups() {
        std::map<std::size_t, std::vector<std::size_t>> byRoot;
        for (std::size_t index = 0; index < result_.nodes.size(); ++index)
            if (const StandingPlaceKey& standingPlaceKey = result_.nodes[index].standingPlaceKey;
                standingPlaceKey.platform < 0 && standingPlaceKey.groundContact != GroundContact::Air)
                byRoot[findSpanRoot(index)].push_back(index);
        for (auto& [root, spanNodes] : byRoot) {
            std::ranges::stable_sort(spanNodes, {}, [&](std::size_t index) {
                const ReachabilityNode& node = result_.nodes[index];
                return node.standingPlaceKey.groundContact == GroundContact::Ladder ? node.at.y : node.at.x;
            });
            result_.walkOrClimbNodeGroups.push_back(std::move(spanNodes));
        }
    }

    const Content& content_;
    std::vector<InputMacro> macros_;
    PlayerReachability result_;
    std::map<StandingPlaceKey, std::size_t> nodeByStandingPlace_;
    /// The states at the nodes from `expandedCount_` on.
    std::deque<State> pendingStates_;
    std::size_t expandedCount_ = 0;
    /// For each node: the nodes that lead to it, and another node of its span.
    std::vector<std::vector<std::size_t>> predecessors_;
    std::vector<std::size_t> unionFindParents_;
};

} // namespace

void PlayerReachability::walkPlayerTo(RecordedSimulation& run, std::size_t node) const {
    std::vector<std::size_t> way;
    for (; node != 0; node = nodes[node].parent) way.push_back(node);
    std::ranges::reverse(way);
    stepUntilLanded(run);
    for (const std::size_t index : way) {
        for (Tick tick = 0; tick < nodes[index].waitTicks; ++tick) run.step();
        runInputMacro(nodes[index].macro, run);
    }
}

PlayerReachability explorePlayerReachability(const Content& content, const Setup& setup, LabJob& job,
                                             std::size_t steps) {
    ReachabilitySearch search{content, setup};
    while (!search.done() && !job.cancelled()) {
        search.expandBatch(job);
        // The remaining work is unknown, so each batch reports a fraction of the remaining steps.
        const std::size_t share = steps / reachBatchSize;
        job.advance(share);
        steps -= share;
    }
    job.advance(steps);
    return search.finish();
}

} // namespace ledgehound
