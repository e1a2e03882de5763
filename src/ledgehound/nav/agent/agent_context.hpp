#pragma once

#include <ledgehound/nav/agent/attack_ranges.hpp>

namespace ledgehound {

/// One enemy, as navigation sees it during one tick.
struct AgentContext {
    NavAgent& agent;
    Body& body;
    const AgentParams& profile;
    const AttackRanges& attackRanges;
    LocomotionKind locomotion;
    EventSink report;
    /// The upward speed that a flyer adds in this tick, where that does no harm.
    double bob = 0;

    Tick now() const { return report.tick; }
    /// Reports a failure once, when it begins.
    void setPathFailed(bool failed) const {
        if (failed && !agent.pathFailed) report(PathFailed{});
        agent.pathFailed = failed;
    }
};

} // namespace ledgehound
