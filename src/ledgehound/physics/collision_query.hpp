#pragma once

#include <ledgehound/physics/terrain.hpp>

namespace ledgehound {

struct SweepContact {
    /// How much of the motion is free, from 0 to 1.
    double fraction = 0;
    Vec2 normal;
    TerrainMaterial material = TerrainMaterial::Solid;
    PlatformId platform;
    /// The heights of the face that was met: those of a whole edge, or of one corner.
    Range faceYRange;
};

enum class OneWayMode : std::uint8_t { Collide, PassThrough };

/// Collision queries against the terrain and the moving platforms near one body at one tick. It caches the edges of the
/// last area, so nearby queries are cheap. Results never depend on the cache.
class CollisionQuery {
public:
    /// `margin` is how far beyond each request it fetches.
    explicit CollisionQuery(const Terrain& terrain, double margin = 0) : terrain_(&terrain), cacheMargin_(margin) {}

    const Terrain& terrain() const { return *terrain_; }
    void setTerrain(const Terrain& terrain);
    /// Moving platforms are where they end this tick. With no tick there are none.
    std::optional<Tick> tick() const { return tick_; }
    void setTick(std::optional<Tick> tick) { tick_ = tick; }

    /// Sweeps also meet these, such as the tops of props. They must outlive their use.
    void setExtraEdges(std::span<const Edge> edges) { extraEdges_ = edges; }

    /// At least the fixed edges that meet `area`; valid until the next call of anything here.
    std::span<const Edge> edgesNear(const Box& area) {
        if (!cachedArea_ || !cachedArea_->contains(area)) fetchEdges(area.expanded(cacheMargin_));
        return edges_;
    }
    /// What first stops a box that moves by `motion`.
    std::optional<SweepContact> sweep(const Box& box, Vec2 motion, OneWayMode oneWayMode = OneWayMode::Collide);
    /// Whether the outline of one of these materials passes through `box`.
    bool overlapsEdgeOf(const Box& box, TerrainMaterials materials);

private:
    void fetchEdges(const Box& area);

    const Terrain* terrain_;
    double cacheMargin_;
    std::optional<Tick> tick_;
    std::optional<Box> cachedArea_;
    std::vector<Edge> edges_;
    std::span<const Edge> extraEdges_;
};

} // namespace ledgehound
