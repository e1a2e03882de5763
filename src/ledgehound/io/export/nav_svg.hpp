#pragma once

#include <ledgehound/defs/room/room.hpp>
#include <ledgehound/nav/air/air_mesh.hpp>
#include <ledgehound/nav/crawl/crawl_mesh.hpp>
#include <ledgehound/nav/route.hpp>

namespace ledgehound {

/// What is drawn over the room.
struct NavDrawing {
    struct Line {
        /// Its name in the legend.
        std::string_view style;
        std::vector<Vec2> points;
        std::string tooltip;
    };
    std::vector<Line> surfaces;
    std::vector<Line> links;
    std::optional<Line> route;
};

/// With `reach`, one for each surface, those that cannot be reached or left stand out.
NavDrawing makeNavDrawing(const NavMesh& mesh, std::span<const SurfaceReachability> reach = {});
NavDrawing makeNavDrawing(const AirMesh& mesh);
NavDrawing makeNavDrawing(const CrawlMesh& mesh);

/// A picture of the room with someone's surfaces and links, and a legend.
std::string navMeshToSvg(const RoomDef& room, const Terrain& terrain, std::string_view who, const NavDrawing& drawing);

} // namespace ledgehound
