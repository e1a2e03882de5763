#pragma once

#include <ledgehound/nav/agent/attack_ranges.hpp>
#include <ledgehound/nav/ground/route_field.hpp>

namespace ledgehound {

/// The route field that an agent follows from where it is.
struct GroundRoutePlan {
    /// Valid until the next plan is made.
    const RouteField* field = nullptr;
    /// The goal cannot be reached, and the field leads to the nearest spot that can.
    bool failed = false;
};

/// Turns goals into route fields, and caches the latest so that agents with the same goal share one search. Results
/// never depend on the cache.
class GroundPlanner {
public:
    GroundPlanner();
    /// So that no later plan on this mesh allocates.
    void reserveFor(const NavMesh& mesh);

    /// `avoidedLink` is taken only if there is no other way.
    GroundRoutePlan plan(const NavMesh& mesh, const AttackRanges& attackRanges, SurfacePoint from, const NavGoal& goal,
                         LinkId avoidedLink = {});

private:
    struct CacheEntry {
        std::uint64_t meshHash = 0;
        Vec2 goalPoint;
        AttackRangeMask attackRangeMask = 0;
        LinkId avoidedLink;
        AttackRanges attackRanges;
        RouteField field;
        /// For chasers on this island, who cannot get there: the nearest point that they can get to.
        InlineVector<std::pair<std::int32_t, Vec2>, 8> nearestReachablePointByIsland;
        std::uint64_t lastUsed = 0;
    };

    CacheEntry& findOrCreateEntry(const NavMesh& mesh, const AttackRanges& attackRanges, Vec2 point,
                                  AttackRangeMask attackRangeMask, LinkId avoidedLink);
    void findGoalSpans(const NavMesh& mesh, const AttackRanges& attackRanges, Vec2 point,
                       AttackRangeMask attackRangeMask);
    Vec2 findNearestReachablePoint(const NavMesh& mesh, SurfacePoint from, CacheEntry& entry);

    std::vector<CacheEntry> entries_;
    std::uint64_t useCounter_ = 0;
    std::vector<GoalSpan> goalSpans_;
    std::vector<SurfaceId> floodQueue_;
    std::vector<bool> visitedSurfaces_;
};

} // namespace ledgehound
