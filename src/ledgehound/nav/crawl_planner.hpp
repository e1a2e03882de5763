#pragma once

#include <ledgehound/nav/crawl_mesh.hpp>
#include <ledgehound/nav/frontier.hpp>
#include <ledgehound/nav/reach.hpp>

namespace ledgehound {

struct CrawlStep {
    VoyageStep voyage;
    /// Out of the surface; zero for a drop.
    Vec2 up;
};

struct CrawlPlan {
    /// From turn to turn; none if it is there already. Valid until the next plan is made.
    std::span<const CrawlStep> steps;
    CrawlSpot end;
    /// The goal cannot be reached, and the way ends at the nearest spot that can.
    bool failed = false;
};

/// Finds the quickest way over a crawl mesh. It keeps only buffers.
class CrawlPlanner {
public:
    /// Call before planning on a mesh; no plan on it then allocates.
    void reserveFor(const CrawlMesh& mesh);

    CrawlPlan plan(const CrawlMesh& mesh, const Reaches& reaches, CrawlSpot from, const Goal& goal);

private:
    /// A spot, the last junction before it, and how good it is: the less the better.
    struct Ending {
        CrawlSpot spot;
        std::size_t junction = Frontier::start;
        double score = Frontier::never;
    };

    template <class FirstStop> bool search(CrawlSpot from, Vec2 target, FirstStop firstStop);
    void retrace(CrawlSpot from, const Ending& ending);
    void prepend(const CrawlStep& step);

    const CrawlMesh* mesh_ = nullptr;
    Frontier frontier_;
    Ending quickest_;
    Ending nearest_;
    std::vector<CrawlStep> steps_;
};

} // namespace ledgehound
