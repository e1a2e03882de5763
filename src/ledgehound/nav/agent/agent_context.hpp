#pragma once

#include <ledgehound/nav/agent/attack_ranges.hpp>

#include <functional>
#include <variant>

namespace ledgehound {

/// The agent started, finished or missed a link.
struct LinkPhaseEvent {
    LinkKind kind{};
    LinkPhase phase{};
};
/// The agent found that no route leads to its goal.
struct PathFailureEvent {};
using NavAgentEvent = std::variant<LinkPhaseEvent, PathFailureEvent>;

/// One enemy, as navigation sees it during one tick.
struct AgentContext {
    NavAgent& agent;
    Body& body;
    const AgentParams& profile;
    const AttackRanges& attackRanges;
    LocomotionKind locomotion;
    Tick tick = 0;
    /// Receives each outcome when it happens. Capture at most one reference, so that nothing is allocated.
    std::function<void(const NavAgentEvent&)> report = [](const NavAgentEvent&) {};
    /// The upward speed that a flyer adds in this tick, where that does no harm.
    double bobSpeed = 0;

    Tick now() const { return tick; }
    /// Reports a failure once, when it begins.
    void setPathFailed(bool failed) const {
        if (failed && !agent.pathFailed) report(PathFailureEvent{});
        agent.pathFailed = failed;
    }
};

} // namespace ledgehound
