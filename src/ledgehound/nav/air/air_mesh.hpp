#pragma once

#include <ledgehound/nav/air/air_cells.hpp>
#include <ledgehound/nav/waypoint_path.hpp>

#include <variant>

namespace ledgehound {

/// A place for a flyer's feet.
struct AirPoint {
    AirCellId cell;
    Vec2 at;
};

/// The free space of one terrain for one size of body, as convex cells. It never changes, so threads may share it.
class AirMesh {
public:
    AirMesh(std::shared_ptr<const Terrain> terrain, Vec2 size);

    const Terrain& terrain() const { return *terrain_; }
    Vec2 size() const { return size_; }
    /// The same for meshes with the same cells.
    std::uint64_t hash() const { return hash_; }
    std::span<const AirCell> cells() const { return freeSpace_.cells; }
    std::span<const AirPortal> portals() const { return freeSpace_.portals; }
    const AirCell& cell(AirCellId id) const { return freeSpace_.cells[id.index()]; }
    bool areCellsConnected(AirCellId a, AirCellId b) const {
        return islandOfCell_[a.index()] == islandOfCell_[b.index()];
    }
    /// Whether the bottom (0) or the top (1) of a portal is a convex corner. Shortest paths turn only at those.
    bool isConvexCorner(const AirPortal& portal, std::size_t end) const;

    std::optional<AirPoint> at(Vec2 feet) const;
    /// The nearest spot, of those connected to `from` if that is valid.
    std::optional<AirPoint> nearest(Vec2 feet, AirCellId from = {}) const;
    /// Where a body is, or the nearest spot with no wall between if it is inside an avoided material.
    std::optional<AirPoint> findNearestFreePoint(Vec2 feet) const;
    /// Whether the straight way is free.
    bool hasClearPath(AirPoint from, Vec2 to) const;
    /// The xs that it can fly to level, as far as `limit` each way.
    Range reachableXRange(AirPoint from, double limit) const;

    template <class Visit> void forEachIn(const Box& area, Visit visit) const {
        cellGrid_.forEachIn(area, [&](std::size_t index) { visit(AirCellId::at(index)); });
    }

private:
    void findIslands();
    template <class Accept> std::optional<AirPoint> nearestWhere(Vec2 feet, Accept accept) const;
    /// The cell beyond a side, if the line from `from` along the unit vector `direction` passes through a portal there.
    AirCellId nextCellAlong(AirCellId id, std::size_t side, Vec2 from, Vec2 direction) const;

    std::shared_ptr<const Terrain> terrain_;
    Vec2 size_;
    AirFreeSpace freeSpace_;
    std::uint64_t hash_ = 0;
    /// For each cell, the first of those that it is connected to.
    std::vector<AirCellId> islandOfCell_;
    GridIndex cellGrid_;
};

/// The shortest way between two points, each of which counts as the spot next to it, timed at a steady `speed`.
std::optional<WaypointPath> findRoute(const AirMesh& mesh, double speed, Vec2 from, Vec2 to);

} // namespace ledgehound
