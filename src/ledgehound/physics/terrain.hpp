#pragma once

#include <ledgehound/core/grid_index.hpp>
#include <ledgehound/physics/edge.hpp>
#include <ledgehound/physics/moving_platform.hpp>
#include <ledgehound/physics/winding_index.hpp>

#include <memory>
#include <optional>
#include <span>

class b2DynamicTree;

namespace ledgehound {

struct TerrainOutlines;

struct RayHit {
    Vec2 point;
    Vec2 normal;
    /// How far along the ray, from 0 to 1.
    double fraction = 0;
};

/// A room's ground as seamless outlines, indexed by place. It never changes, so threads may share it.
/// Its sides are walls, its top is open, and below it is a pit.
class Terrain {
public:
    /// If `previous` differs only in its doors, the outlines are not traced again.
    explicit Terrain(const TerrainDef& def, std::span<const Box> closedDoors = {}, const Terrain* previous = nullptr);
    ~Terrain();
    Terrain(const Terrain&) = delete;
    Terrain& operator=(const Terrain&) = delete;

    Vec2 size() const { return size_; }
    /// Includes the room's two sides, which reach far above and below it.
    std::span<const Edge> edges() const { return edges_; }
    std::span<const Box> ladders() const { return ladders_; }
    std::span<const MovingPlatform> platforms() const { return platforms_; }
    std::span<const TeleportLinkDef> teleports() const;

    /// Appends the edges whose bounds meet `area`.
    void appendEdgesInArea(const Box& area, std::vector<Edge>& found) const;
    /// The same, by their indices in `edges`.
    void appendEdgeIndicesInArea(const Box& area, std::vector<std::size_t>& found) const;
    /// Visits each moving platform whose `bounds` meet `area`.
    template <class Visit> void forEachPlatformIn(const Box& area, Visit visit) const {
        if (!platforms_.empty()) platformGrid_.forEachIn(area, [&](std::size_t index) { visit(platforms_[index]); });
    }
    /// The first edge of these materials on the way, whichever side it is met from.
    std::optional<RayHit> raycast(Vec2 from, Vec2 to, TerrainMaterials materials) const;
    /// Whether `raycast` would hit anything. It stops at the first edge that it finds, and so is far quicker.
    bool isLineBlocked(Vec2 from, Vec2 to, TerrainMaterials materials) const;
    /// The same, for a line that is tested again and again. It tries the edge `lastBlocker` first, and updates that.
    bool isLineBlocked(Vec2 from, Vec2 to, TerrainMaterials materials, std::uint32_t& lastBlocker) const;
    /// The materials that `point` is inside. One-way platforms have no inside.
    TerrainMaterials materialsAt(Vec2 point) const;
    bool contains(TerrainMaterial material, Vec2 point) const { return materialsAt(point).has(material); }
    /// Whether any of these materials lies in `box`.
    bool overlaps(const Box& box, TerrainMaterials materials) const;
    bool fits(const Box& box) const;
    /// The nearest place for the feet where a body of this size fits, if the room has one.
    std::optional<Vec2> findNearestFit(Vec2 feet, Vec2 size) const;
    /// The ladder that a body here can hold, or null.
    const Box* ladderAt(Vec2 feet, Vec2 size) const;
    /// Where this and `other` differ.
    std::vector<Box> findChangedAreas(const Terrain& other) const;

private:
    template <class Visit> void forEachEdgeIn(const Box& area, Visit visit) const;

    Vec2 size_;
    std::shared_ptr<const TerrainOutlines> outlines_;
    std::vector<Edge> edges_;
    std::vector<Box> ladders_;
    std::vector<MovingPlatform> platforms_;
    /// Box2D's tree finds the first edge along a ray. For any edge, or those in a small box, a grid is quicker.
    std::unique_ptr<b2DynamicTree> raycastTree_;
    GridIndex edgeGrid_;
    GridIndex ladderGrid_;
    GridIndex platformGrid_;
    WindingIndex windingIndex_;
};

/// Whether a body has fallen out of the room.
constexpr bool hasFallenIntoPit(const Box& body) { return body.max.y < -1; }

} // namespace ledgehound
