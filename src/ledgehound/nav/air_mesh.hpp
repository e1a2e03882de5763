#pragma once

#include <ledgehound/nav/air_cells.hpp>
#include <ledgehound/nav/voyage.hpp>

#include <variant>

namespace ledgehound {

/// A place for a flyer's feet.
struct AirSpot {
    CellId cell;
    Vec2 at;
};

/// The free space of one terrain for one size of body, as convex cells. It never changes, so threads may share it.
class AirMesh {
public:
    AirMesh(std::shared_ptr<const Terrain> terrain, Vec2 size);

    const Terrain& terrain() const { return *terrain_; }
    Vec2 size() const { return size_; }
    /// The same for meshes with the same cells.
    std::uint64_t stamp() const { return stamp_; }
    std::span<const AirCell> cells() const { return space_.cells; }
    std::span<const Portal> portals() const { return space_.portals; }
    const AirCell& cell(CellId id) const { return space_.cells[id.index()]; }
    bool connected(CellId a, CellId b) const { return islands_[a.index()] == islands_[b.index()]; }
    /// Whether something juts out at the bottom (0) or the top (1) of a portal. Shortest ways turn nowhere else.
    bool juts(const Portal& portal, std::size_t end) const;

    std::optional<AirSpot> at(Vec2 feet) const;
    /// The nearest spot, of those connected to `from` if that is valid.
    std::optional<AirSpot> nearest(Vec2 feet, CellId from = {}) const;
    /// Where a body is, or the nearest spot with no wall between if it has strayed into something shunned.
    std::optional<AirSpot> entryFrom(Vec2 feet) const;
    /// Whether the straight way is free.
    bool sees(AirSpot from, Vec2 to) const;
    /// The xs that it can fly to level, as far as `limit` each way.
    Range level(AirSpot from, double limit) const;

    template <class Visit> void forEachIn(const Box& area, Visit visit) const {
        grid_.forEachIn(area, [&](std::size_t index) { visit(CellId::at(index)); });
    }

private:
    void findIslands();
    template <class Accept> std::optional<AirSpot> nearestWhere(Vec2 feet, Accept accept) const;
    /// The cell beyond a side, if the line from `from` along the unit vector `way` passes through a portal there.
    CellId beyond(CellId id, std::size_t side, Vec2 from, Vec2 way) const;

    std::shared_ptr<const Terrain> terrain_;
    Vec2 size_;
    FreeSpace space_;
    std::uint64_t stamp_ = 0;
    /// For each cell, the first of those that it is connected to.
    std::vector<CellId> islands_;
    GridIndex grid_;
};

/// The shortest way between two points, each of which counts as the spot next to it, timed at a steady `speed`.
std::variant<Voyage, NoWay> findRoute(const AirMesh& mesh, double speed, Vec2 from, Vec2 to);

} // namespace ledgehound
