#pragma once

#include <ledgehound/nav/reach.hpp>
#include <ledgehound/nav/route_field.hpp>

namespace ledgehound {

/// The field that leads a chaser on from where it is.
struct Plan {
    /// Valid until the next plan is made.
    const RouteField* field = nullptr;
    /// The goal cannot be reached, and the field leads to the nearest spot that can.
    bool failed = false;
};

/// Turns goals into route fields, and keeps the latest so that chasers of one goal share one search.
/// It is only a cache: what it answers never depends on what it has kept.
class Planner {
public:
    Planner();
    /// So that no later plan on this mesh allocates.
    void reserveFor(const NavMesh& mesh);

    /// `avoided` is taken only if there is no other way.
    Plan plan(const NavMesh& mesh, const Reaches& reaches, Spot from, const Goal& goal, LinkId avoided = {});

private:
    struct Entry {
        std::uint64_t mesh = 0;
        Vec2 point;
        ReachSet set = 0;
        LinkId avoided;
        Reaches reaches;
        RouteField field;
        /// For chasers on this island, who cannot get there: the nearest point that they can get to.
        InlineVector<std::pair<std::int32_t, Vec2>, 8> nearest;
        std::uint64_t usedAt = 0;
    };

    Entry& entryFor(const NavMesh& mesh, const Reaches& reaches, Vec2 point, ReachSet set, LinkId avoided);
    void findTermini(const NavMesh& mesh, const Reaches& reaches, Vec2 point, ReachSet set);
    Vec2 nearestReachable(const NavMesh& mesh, Spot from, Entry& entry);

    std::vector<Entry> entries_;
    std::uint64_t clock_ = 0;
    std::vector<Terminus> termini_;
    std::vector<SurfaceId> flood_;
    std::vector<bool> flooded_;
};

} // namespace ledgehound
