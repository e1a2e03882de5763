#pragma once

#include <ledgehound/nav/agent/nav_agent.hpp>

/// Shared by flyers and crawlers, which follow their paths one segment at a time.
namespace ledgehound {

/// Whether a flyer's or a crawler's plan was made for another goal. One that only drifts is followed a few ticks late.
inline bool isPlanOutdated(const PathFollowState& followState, const NavGoal& goal, Tick now) {
    constexpr Tick lag = 6;
    const std::optional<NavGoal>& old = followState.plannedGoal;
    return old != goal && (!old || !followState.segment.waypointAfterSegmentEnd ||
                           now - followState.segment.plannedAtTick >= lag || distance(old->point, goal.point) > 1);
}

/// How far to each side of its path's end a flyer or a crawler may stop, to keep apart from others.
inline constexpr double maxSeparationOffset = 12;

} // namespace ledgehound
