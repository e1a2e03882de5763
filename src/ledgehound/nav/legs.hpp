#pragma once

#include <ledgehound/nav/agent.hpp>

/// What flyers and crawlers share in following their ways, a leg at a time.
namespace ledgehound {

/// Whether a flyer's or a crawler's plan was made for another goal. One that only drifts is followed a few ticks late.
inline bool outdated(const Itinerary& itinerary, const Goal& goal, Tick now) {
    constexpr Tick lag = 6;
    const std::optional<Goal>& old = itinerary.plannedFor;
    return old != goal && (!old || !itinerary.leg.then || now - itinerary.leg.plannedAt >= lag ||
                           distance(old->point, goal.point) > 1);
}

/// How far to each side of its end a flyer or a crawler offers to stand, to keep apart from others.
inline constexpr double standingRoom = 12;

} // namespace ledgehound
