#pragma once

#include <ledgehound/ai/archetype.hpp>
#include <ledgehound/ai/enemy.hpp>

#include <vector>

/// The state machine as data, for whatever draws it.
namespace ledgehound {

/// One row of the table of transitions, with its destination worked out for one kind.
struct FsmTransitionInfo {
    AiStateSet from;
    AiStateId to{};
    TransitionReason reason{};
    /// A hit or death forces it, whatever the enemy is doing.
    bool forced = false;

    bool operator==(const FsmTransitionInfo&) const = default;
};

/// The part of the machine that one kind can reach.
struct FsmGraph {
    AiStateSet states;
    std::vector<FsmTransitionInfo> transitions;
};

/// The whole table, in its order.
std::vector<FsmTransitionInfo> listFsmTransitions(const Archetype& kind);

/// It leaves out what only a live edit can cause.
FsmGraph buildFsmGraph(const Archetype& kind, const Data& data);

} // namespace ledgehound
