#pragma once

#include <ledgehound/nav/ground/traversal.hpp>

namespace ledgehound {

/// A bit for each of an enemy's attack ranges: those of `AttackRanges` in order, and then body contact.
using AttackRangeMask = std::uint32_t;

/// Where an agent is to go.
struct NavGoal {
    /// The feet of whoever is chased, or else a place to stand.
    Vec2 point;
    /// If not 0, the agent goes to a spot from which one of these attacks reaches the point.
    AttackRangeMask attackRangeMask = 0;
    /// Used if no spot can be reached for any attack in `attackRangeMask`.
    AttackRangeMask fallbackAttackRangeMask = 0;

    bool operator==(const NavGoal&) const = default;
};

enum class NavProgress : std::uint8_t { Stopped, Moving, Arrived };

enum class CrawlerGripState : std::uint8_t { SeekingSurface, Clinging, Falling };

/// The straight segment of its path that a flyer or a crawler is on.
struct SegmentFollowState {
    Vec2 to;
    /// The turn after that, unless its way ends there.
    std::optional<Vec2> waypointAfterSegmentEnd;
    Tick plannedAtTick = 0;
    /// How fast a flyer may pass `to`, or how fast a crawler is going.
    double speed = 0;
    /// A flyer has got there, and now only bobs.
    bool hoveringAtGoal = false;
    /// A crawler lets go there.
    bool dropsAtSegmentEnd = false;
    CrawlerGripState gripState = CrawlerGripState::SeekingSurface;
    /// The normal of the surface that a crawler clings to, and its last direction of movement.
    Vec2 surfaceNormal;
    Vec2 heading;
};

/// What the follower keeps between ticks: only its current step. It is private to navigation.
struct PathFollowState {
    /// The mesh that it last stood on, its surface there, and the standable range of that surface.
    std::uint64_t meshHash = 0;
    SurfaceId surface;
    Range standableXRange;

    /// The goal that the step was planned for; empty when it must plan.
    std::optional<NavGoal> plannedGoal;
    /// The link that it is going to. If there is none, `pathEnd` is where its path ends.
    std::optional<LinkTraversal> nextLink;
    Vec2 pathEnd;
    /// Where it will head once it has landed.
    double targetXAfterLanding = 0;
    std::optional<ActiveTraversal> activeTraversal;
    Tick stepDeadlineTick = 0;
    /// It cannot take `nextLink` without stopping, so it goes to the link's start first.
    bool movingToLinkStart = false;
    /// A ladder or a ride that it has reported starting.
    std::optional<LinkKind> activeLadderOrRideKind;

    /// The take-off and landing of the link that it last missed, how often, and until when it avoids that link.
    std::array<Vec2, 2> missedLinkEnds{};
    int linkMissCount = 0;
    Tick avoidLinkUntilTick = 0;

    SegmentFollowState segment;
};

/// The AI's interface to navigation. An enemy that never moves also has one, but it is not steered.
struct NavAgent {
    std::optional<NavGoal> goal;
    double speed = 0;
    NavProgress progress = NavProgress::Stopped;
    /// No route leads to the goal, so it goes to the nearest spot that it can reach.
    bool pathFailed = false;
    /// A ledge is within half a tile.
    bool nearLedge = false;
    /// It stands in another enemy, and is moving to free ground.
    bool overlapsOtherAgent = false;
    /// Where it stops instead of at the end of its way, to keep apart from others.
    std::optional<Vec2> crowdAdjustedStopPoint;
    PathFollowState followState;

    void moveTo(const NavGoal& where) {
        if (goal != where) progress = NavProgress::Moving;
        goal = where;
    }
    /// In the middle of a link it lands first.
    void stop() {
        goal.reset();
        progress = NavProgress::Stopped;
        pathFailed = false;
    }
    void setSpeed(double tilesPerSecond) { speed = tilesPerSecond; }
    bool atDestination() const { return progress == NavProgress::Arrived; }
    bool moving() const { return progress == NavProgress::Moving; }
    bool clinging() const { return followState.segment.gripState == CrawlerGripState::Clinging; }
    bool isTraversingLink() const {
        return followState.activeTraversal || followState.activeLadderOrRideKind == LinkKind::Ladder;
    }
};

} // namespace ledgehound
