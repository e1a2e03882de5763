#pragma once

#include <ledgehound/nav/ground/link.hpp>

namespace ledgehound {

class SurfaceMap;

/// A link traversal in progress. It keeps a copy of its parameters, so that a live edit cannot change it.
struct ActiveTraversal {
    LinkTraversal traversal;
    AgentParams profile;
    Tick ticks = 0;
    /// Ticks since take-off, or -1 until then.
    Tick ticksAirborne = -1;
    /// How many of its mid-air moves have begun.
    std::size_t midAirMoveCount = 0;

    /// Null before the first.
    const MidAirMove* currentMidAirMove() const {
        return midAirMoveCount > 0 ? &traversal.midAirMoves[midAirMoveCount - 1] : nullptr;
    }
    bool isOverdue() const { return ticks > traversal.ticks * 2 + ticksPerSecond; }
};

/// The move intent of a traversing body for this tick. Only a teleport changes the body directly.
MoveIntent steerTraversal(ActiveTraversal& activeTraversal, Body& body);

/// Whether the body has a footing again, at the right place or not.
bool isTraversalFinished(const ActiveTraversal& activeTraversal, const Body& body);

struct TraversalLanding {
    SurfacePoint spot;
    Tick ticks = 0;
};

/// Simulates a traversal on a copy of a body, from the tick after that of `collision`. It lands if it comes down on a
/// surface unhurt, with room to stop there. `path` gets the feet's place after each tick.
std::optional<TraversalLanding> simulateTraversal(const LinkTraversal& traversal, Body body, const AgentParams& profile,
                                                  const SurfaceMap& map, CollisionQuery& collision,
                                                  std::vector<Vec2>* path = nullptr);

/// A body at rest at `feet`, on this surface.
Body makeBodyAtRest(const Surface& surface, Vec2 feet, const AgentParams& profile);

} // namespace ledgehound
