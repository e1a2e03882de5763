#pragma once

#include <ledgehound/core/inline_vector.hpp>
#include <ledgehound/core/time.hpp>
#include <ledgehound/defs/ability/blocks.hpp>
#include <ledgehound/defs/actor/boss.hpp>
#include <ledgehound/defs/tree/tree.hpp>

namespace ledgehound {

/// A node keeps its last result until its parent starts again.
enum class TreeNodeStatus : std::uint8_t { None, Running, Success, Failure };
constexpr auto enumValueNames(TreeNodeStatus) { return names("", "running", "success", "failure"); }

struct TreeNodeMemory {
    TreeNodeStatus status = TreeNodeStatus::None;
    /// Rounds of a repeat, legs of a patrol, or abilities begun.
    std::int32_t count = 0;
    /// The end of a wait, a timeout or a cooldown.
    Tick until = 0;
};

/// What `play_animation` shows.
struct AnimRequest {
    TickSpan tickSpan;
    TreeNodeAnimation animation = TreeNodeAnimation::Roar;
};

/// What `telegraph` shows: a wind-up, and perhaps a mark on the place that is in danger.
struct TelegraphState {
    std::size_t node = 0;
    TickSpan tickSpan;
    std::optional<Vec2> at;
    double radius = 0;
};

/// The `target` that one branch of a parallel has set for itself.
struct BranchTarget {
    std::size_t node = 0;
    Vec2 point;
};

/// An ability that a node inside a parallel wants to fire beside the one that is running.
struct ParallelCastRequest {
    AbilityId ability;
    Vec2 aim;
};

/// One enemy's running tree. It is stored outside Enemy, so that enemies with no tree use no memory for it.
struct TreeInstance {
    ActorId actor;
    /// The phase whose tree this is; not valid for `brain.tree`.
    PhaseId phase;
    /// One for each node of the compiled tree. Empty until the tree starts.
    InlineVector<TreeNodeMemory, maxTreeNodes> memory;
    /// The declared variables. A number is an x, and a flag an x of 0 or 1.
    InlineVector<Vec2, maxBlackboardVariables> variables;
    /// For each of those, the enemy's own variable that holds its value instead, if there is one.
    InlineVector<ActorVariableId, maxBlackboardVariables> actorVariables;
    bool alerted = false;
    /// With none, `target` follows the player.
    std::optional<Vec2> target;
    /// The ability under way may be cut off by an abort.
    bool interruptible = false;
    /// What `enter_phase` has asked for.
    PhaseId nextPhase;
    AnimRequest animRequest;
    InlineVector<TelegraphState, maxParallelActions> telegraphs;
    InlineVector<BranchTarget, maxParallelActions> branchTargets;
    InlineVector<ParallelCastRequest, maxParallelActions> parallelCastRequests;

    /// The first that is showing, or null.
    const TelegraphState* findActiveTelegraph(Tick now) const {
        const auto* const found =
            std::ranges::find_if(telegraphs, [&](const TelegraphState& each) { return each.tickSpan.isActive(now); });
        return found == telegraphs.end() ? nullptr : found;
    }
};

} // namespace ledgehound
