#pragma once

#include <ledgehound/core/inline_vector.hpp>
#include <ledgehound/core/time.hpp>
#include <ledgehound/defs/link_kind.hpp>
#include <ledgehound/nav/ground/surface.hpp>

namespace ledgehound {

/// From `tick` ticks after take-off, steer so as to come to rest at `x`.
struct SteeringKeyframe {
    Tick tick = 0;
    double x = 0;

    bool operator==(const SteeringKeyframe&) const = default;
};
using SteeringKeyframes = InlineVector<SteeringKeyframe, 4>;

/// What a body does to cross from one surface to another. It names no surface, so it outlives a re-bake.
struct LinkTraversal {
    LinkKind kind = LinkKind::Jump;
    /// Where it was validated from rest. It differs from `takeOffPoint` when there is a run-up.
    Vec2 start;
    Vec2 takeOffPoint;
    /// The coordinates along the surface from which it lands, when begun from rest.
    Range takeOffWindow;
    /// The upward speed at take-off.
    double jumpSpeed = 0;
    SteeringKeyframes steeringKeyframes;
    Vec2 landing;
    /// The coordinates along the far surface where its validation runs ended.
    Range landingRangeAlongSurface;
    SurfaceKind originSurfaceKind = SurfaceKind::Floor;
    SurfaceKind destinationSurfaceKind = SurfaceKind::Floor;
    /// From `start` to `landing`.
    Tick ticks = 0;
    /// For a link to or from a moving platform: a start tick that was validated. It also works whole cycles later.
    Tick platformCycleStartTick = 0;

    bool operator==(const LinkTraversal&) const = default;
    bool hasRunUp() const { return start.x != takeOffPoint.x; }
    /// It leaves or meets a moving platform, so `platformCycleStartTick` counts.
    bool involvesMovingPlatform() const {
        return originSurfaceKind == SurfaceKind::PlatformStop || destinationSurfaceKind == SurfaceKind::PlatformStop;
    }
};

/// A traversal that was simulated with the real follower and motor, and landed.
struct NavLink : LinkTraversal {
    SurfaceId from;
    SurfaceId to;
};

using LinkId = Id<struct LinkTag>;

} // namespace ledgehound
