#pragma once

#include <ledgehound/nav/air_mesh.hpp>
#include <ledgehound/nav/frontier.hpp>
#include <ledgehound/nav/reach.hpp>

namespace ledgehound {

struct AirPlan {
    /// The turns and then the end, so never empty. Valid until the next plan is made.
    std::span<const Vec2> points;
    /// The goal cannot be reached, and the way ends at the nearest spot that can.
    bool failed = false;
};

/// Finds the shortest way through an air mesh: A* from corner to corner, where the corners in view are found by
/// narrowing a funnel through the portals. It keeps only buffers.
class AirPlanner {
public:
    /// Call before planning on a mesh; no plan on it then allocates.
    void reserveFor(const AirMesh& mesh);

    AirPlan plan(const AirMesh& mesh, const Reaches& reaches, AirSpot from, const Goal& goal);

private:
    /// Where a funnel starts, and which way it opens.
    struct Eye {
        std::size_t node = Frontier::start;
        Vec2 at;
        std::size_t side = leftSide;
    };

    void findTermini(const Reaches& reaches, CellId from, Vec2 target, ReachSet set);
    void search(AirSpot from);
    void lookRound(std::size_t node, Vec2 at, CellId cell);
    void look(const Eye& eye, CellId cell, Range funnel);
    void offerCorner(const Eye& eye, std::size_t portal, std::size_t end);
    Vec2 placeOf(std::size_t node) const { return mesh_->portals()[node / 2].ends()[node % 2]; }

    const AirMesh* mesh_ = nullptr;
    /// The spots at which the way may end, in the order of their cells, and a box round them.
    std::vector<AirSpot> termini_;
    Box target_;
    /// Its nodes are the ends of the portals.
    Frontier frontier_;
    /// The best way so far: its length, its last turn and its end.
    double shortest_ = 0;
    Eye lastTurn_;
    Vec2 end_;
    std::vector<Vec2> points_;
};

} // namespace ledgehound
