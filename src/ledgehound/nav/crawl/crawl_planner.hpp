#pragma once

#include <ledgehound/nav/agent/attack_ranges.hpp>
#include <ledgehound/nav/crawl/crawl_mesh.hpp>
#include <ledgehound/nav/search_frontier.hpp>

namespace ledgehound {

struct CrawlStep {
    WaypointSegment waypointSegment;
    /// Out of the surface; zero for a drop.
    Vec2 surfaceNormal;
};

struct CrawlPlan {
    /// From turn to turn; none if it is there already. Valid until the next plan is made.
    std::span<const CrawlStep> steps;
    CrawlPoint end;
    /// The goal cannot be reached, and the way ends at the nearest spot that can.
    bool failed = false;
};

/// Finds the quickest way over a crawl mesh. It keeps only buffers.
class CrawlPlanner {
public:
    /// Call before planning on a mesh; no plan on it then allocates.
    void reserveFor(const CrawlMesh& mesh);

    CrawlPlan plan(const CrawlMesh& mesh, const AttackRanges& attackRanges, CrawlPoint from, const NavGoal& goal);

private:
    /// A spot, the last node before it, and its score: lower is better.
    struct PathEndCandidate {
        CrawlPoint spot;
        std::size_t node = SearchFrontier::startNode;
        double score = SearchFrontier::infiniteCost;
    };

    template <class FirstStop> bool search(CrawlPoint from, Vec2 target, FirstStop firstStop);
    void reconstructPath(CrawlPoint from, const PathEndCandidate& pathEnd);
    void prependStep(const CrawlStep& step);

    const CrawlMesh* mesh_ = nullptr;
    SearchFrontier frontier_;
    PathEndCandidate quickestGoalCandidate_;
    PathEndCandidate nearestFallbackCandidate_;
    std::vector<CrawlStep> steps_;
};

} // namespace ledgehound
