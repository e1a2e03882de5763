#pragma once

#include <ledgehound/nav/air/air_cells.hpp>

namespace ledgehound {

/// A straight line along which a body's feet move while it touches a surface, which is to the line's right.
struct CrawlSurfaceLine {
    Vec2 from;
    Vec2 to;
    bool oneWay = false;

    Vec2 surfaceNormal() const { return normalized({from.y - to.y, to.x - from.x}); }
};

/// All the tracks for one size of body. The room's invisible side walls cannot be climbed.
std::vector<CrawlSurfaceLine> findCrawlSurfaceLines(const Terrain& terrain, Vec2 size);

} // namespace ledgehound
