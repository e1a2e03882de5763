#pragma once

#include <ledgehound/nav/ground/surface.hpp>

namespace ledgehound {

/// The surfaces for one `AgentParams`, found from the terrain and indexed by place.
class SurfaceMap {
public:
    SurfaceMap(const Terrain& terrain, const AgentParams& profile);

    std::span<const Surface> all() const { return surfaces_; }
    const Surface& operator[](SurfaceId id) const { return surfaces_[id.index()]; }

    /// The surface of this kind that passes through `feet`. A ladder counts across its whole width.
    std::optional<SurfacePoint> at(Vec2 feet, SurfaceKind kind) const;
    /// Where a body is. One on a moving platform counts as at the platform's current or next stop.
    std::optional<SurfacePoint> locateBody(const Body& body, Tick tick) const;
    /// Not valid if there is no room to stand on the platform at that stop.
    SurfaceId platformSurface(PlatformId platform, std::size_t stop) const;
    /// The first floor at or under `point`.
    std::optional<SurfacePoint> floorBelow(Vec2 point) const;
    /// The nearest spot of any floor, if there is one within `radius`.
    std::optional<SurfacePoint> nearest(Vec2 point, double radius) const;

    /// Visits, once each, the surfaces whose bounds meet `area`.
    template <class Visit> void forEachIn(const Box& area, Visit visit) const {
        surfaceGrid_.forEachIn(area, [&](std::size_t index) { visit(SurfaceId::at(index)); });
    }

private:
    const Terrain* terrain_;
    AgentParams profile_;
    std::vector<Surface> surfaces_;
    GridIndex surfaceGrid_;
};

} // namespace ledgehound
