#pragma once

#include <ledgehound/nav/air_planner.hpp>
#include <ledgehound/nav/atlas.hpp>
#include <ledgehound/nav/crawl_planner.hpp>
#include <ledgehound/nav/planner.hpp>
#include <ledgehound/nav/spacing.hpp>
#include <ledgehound/nav/traveller.hpp>

namespace ledgehound {

/// How far from home an agent may go. A radius of 0 means anywhere.
struct Leash {
    Vec2 home;
    double radius = 0;

    bool allows(Vec2 feet) const { return radius == 0 || distance(feet, home) <= radius; }
};

/// Turns every agent's orders into intents. It holds only caches and buffers, so it is no part of the state.
class Navigator {
public:
    /// The atlas must outlive its use here.
    void setAtlas(const Atlas& atlas);

    /// Call once a tick for all living enemies, in the order of their ids, before any is steered.
    void keepApart(std::span<const Stander> standers) { spacing_.keepApart(standers, atlas_->terrain().size()); }
    /// Call just before the body moves.
    Intent steer(const Traveller& traveller);
    /// Something else has taken over the body: a knockback, a teleport or death.
    void interrupt(const Traveller& traveller);

    /// How long its route to the goal takes. Empty if it has none, or if that route breaks the leash.
    std::optional<double> secondsTo(const Traveller& traveller, const Goal& goal, const Leash& leash = {});
    bool canReach(const Traveller& traveller, const Goal& goal) { return secondsTo(traveller, goal).has_value(); }
    /// The xs that it can walk to without leaning over a ledge or touching a wall or a hazard.
    Range walkable(const Traveller& traveller);
    /// The feet's path to the agent's goal, for drawing.
    std::vector<Vec2> pathOf(const Agent& agent, const Body& body, const Profile& profile, const Reaches& reaches,
                             Locomotion locomotion, Tick now);

    const NavMesh& meshFor(const Profile& profile);
    const AirMesh& airMeshFor(const Profile& profile);
    const CrawlMesh& crawlMeshFor(const Profile& profile);
    std::optional<AirPlan> planFlight(const Body& body, const Profile& profile, const Reaches& reaches,
                                      const Goal& goal);
    std::optional<CrawlPlan> planCrawl(const Body& body, const Profile& profile, const Reaches& reaches,
                                       const Goal& goal);
    /// Scratch space in which to try a move before making it. Set its tick first.
    Surroundings& rehearsals() { return *rehearsals_; }

private:
    const Atlas* atlas_ = nullptr;
    std::vector<std::shared_ptr<const NavMesh>> meshes_;
    std::vector<std::shared_ptr<const AirMesh>> airMeshes_;
    std::vector<std::shared_ptr<const CrawlMesh>> crawlMeshes_;
    Planner planner_;
    AirPlanner airPlanner_;
    CrawlPlanner crawlPlanner_;
    Spacing spacing_;
    std::optional<Surroundings> rehearsals_;
};

} // namespace ledgehound
