#pragma once

#include <ledgehound/nav/crawl_planner.hpp>
#include <ledgehound/nav/traveller.hpp>

namespace ledgehound {

/// Takes one crawler through one tick. While it clings the motor flies it along its outline; once it has let go or been
/// knocked off, it falls like anything else and takes hold where it lands.
class CrawlFollower {
public:
    CrawlFollower(const Traveller& traveller, const CrawlMesh& mesh, CrawlPlanner& planner, Surroundings& rehearsals);

    Intent steer();

private:
    std::optional<CrawlSpot> takeHold();
    Intent adrift();
    Intent follow(const Goal& goal, CrawlSpot here);
    bool stale(const Goal& goal) const;
    void plan(const Goal& goal, CrawlSpot here);
    void endAt(CrawlSpot spot);
    bool canStandAside() const;
    Intent crawlTo(Vec2 point, double speed, bool stopping);
    Intent stay();
    Intent letGo();

    const Traveller& traveller_;
    Agent& agent_;
    Itinerary& itinerary_;
    Leg& leg_;
    const Body& body_;
    const CrawlMesh& mesh_;
    CrawlPlanner& planner_;
    Surroundings& rehearsals_;
};

} // namespace ledgehound
