#pragma once

#include <ledgehound/core/inline_vector.hpp>
#include <ledgehound/core/time.hpp>
#include <ledgehound/defs/link_kind.hpp>
#include <ledgehound/nav/ground/surface.hpp>

#include <memory>
#include <span>
#include <vector>

namespace ledgehound {

/// From `tick` ticks after take-off, steer so as to come to rest at `x`.
struct SteeringKeyframe {
    Tick tick = 0;
    double x = 0;

    bool operator==(const SteeringKeyframe&) const = default;
};
using SteeringKeyframes = InlineVector<SteeringKeyframe, 4>;

/// An air jump, a wall jump, a climb or a dash within a link, and the steering from there to the next.
struct MidAirMove {
    LinkKind kind = LinkKind::AirJump;
    /// Since take-off.
    Tick tick = 0;
    /// An air jump and a climb set no sideways speed.
    Vec2 velocity;
    /// Their ticks count from this move.
    SteeringKeyframes steeringKeyframes;

    bool operator==(const MidAirMove&) const = default;
};

/// A climb up a shaft has any number of moves. They never change, so copies share them and allocate nothing.
class MidAirMoves {
public:
    MidAirMoves() = default;
    explicit MidAirMoves(std::vector<MidAirMove> moves)
        : moves_(std::make_shared<const std::vector<MidAirMove>>(std::move(moves))) {}

    const MidAirMove* begin() const { return moves_ ? moves_->data() : nullptr; }
    const MidAirMove* end() const { return begin() + size(); }
    std::size_t size() const { return moves_ ? moves_->size() : 0; }
    bool empty() const { return size() == 0; }
    const MidAirMove& operator[](std::size_t index) const { return (*moves_)[index]; }
    bool operator==(const MidAirMoves& other) const { return std::equal(begin(), end(), other.begin(), other.end()); }

private:
    std::shared_ptr<const std::vector<MidAirMove>> moves_;
};

/// What a body does to cross from one surface to another. It names no surface, so it outlives a re-bake.
struct LinkTraversal {
    /// How it begins.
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
    MidAirMoves midAirMoves;

    bool operator==(const LinkTraversal&) const = default;
    /// What events and drawings call it. A move on a wall counts before the others.
    LinkKind reportedKind() const {
        for (const MidAirMove& move : midAirMoves)
            if (move.kind == LinkKind::WallJump || move.kind == LinkKind::WallClimb) return move.kind;
        return midAirMoves.empty() ? kind : midAirMoves[0].kind;
    }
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
