#pragma once

#include <ledgehound/nav/agent/attack_ranges.hpp>
#include <ledgehound/nav/air/air_mesh.hpp>
#include <ledgehound/nav/search_frontier.hpp>

namespace ledgehound {

struct AirPlan {
    /// The turns and then the end, so never empty. Valid until the next plan is made.
    std::span<const Vec2> points;
    /// The goal cannot be reached, and the way ends at the nearest spot that can.
    bool failed = false;
};

/// Finds the shortest path through an air mesh: A* from corner to corner, where the corners in view are found by
/// narrowing a funnel through the portals. It keeps only buffers.
class AirPlanner {
public:
    /// Call before planning on a mesh; no plan on it then allocates.
    void reserveFor(const AirMesh& mesh);

    AirPlan plan(const AirMesh& mesh, const AttackRanges& attackRanges, AirPoint from, const NavGoal& goal);

private:
    /// Where a funnel starts, and which way it opens.
    struct FunnelApex {
        std::size_t node = SearchFrontier::startNode;
        Vec2 at;
        std::size_t side = leftSide;
    };

    void findGoalPoints(const AttackRanges& attackRanges, AirCellId from, Vec2 target, AttackRangeMask set);
    void search(AirPoint from);
    void expandBothSides(std::size_t node, Vec2 at, AirCellId cell);
    void expandFunnel(const FunnelApex& apex, AirCellId cell, Range funnel);
    void relaxCorner(const FunnelApex& apex, std::size_t portal, std::size_t end);
    Vec2 nodePosition(std::size_t node) const { return mesh_->portals()[node / 2].ends()[node % 2]; }

    const AirMesh* mesh_ = nullptr;
    /// The spots at which the way may end, in the order of their cells, and a box round them.
    std::vector<AirPoint> goalPoints_;
    Box goalBounds_;
    /// Its nodes are the ends of the portals.
    SearchFrontier frontier_;
    /// The best path so far: its length, its last turn and its end.
    double bestPathLength_ = 0;
    FunnelApex bestPathLastTurn_;
    Vec2 bestPathEnd_;
    std::vector<Vec2> points_;
};

} // namespace ledgehound
