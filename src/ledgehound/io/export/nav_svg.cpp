#include <ledgehound/io/export/nav_svg.hpp>
#include <ledgehound/io/export/room_map_shapes.hpp>
#include <ledgehound/io/export/svg_builder.hpp>
#include <ledgehound/nav/query/route_diagnosis.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

constexpr double pixelsPerTile = 24;
constexpr double margin = 20;
/// The title and the legend, in pixels.
constexpr Vec2 svgHeaderSize{720, 118};

/// A style class, which is also its name in the legend.
struct SvgStyleClass {
    std::string_view name;
    std::string_view color;
};
constexpr std::array svgAreaStyles{SvgStyleClass{"solid", "#3a4160"},  SvgStyleClass{"one_way", "#9a6a52"},
                                   SvgStyleClass{"ladder", "#6b5a3c"}, SvgStyleClass{"door", "#8f7fd8"},
                                   SvgStyleClass{"hazard", "#e5484d"}, SvgStyleClass{"forbidden", "#e5484d55"}};
constexpr std::array svgLineStyles{SvgStyleClass{"surface", "#3fe0c5"},    SvgStyleClass{"jump", "#7cc4ff"},
                                   SvgStyleClass{"fall", "#ffa35c"},       SvgStyleClass{"drop", "#ff8ae2"},
                                   SvgStyleClass{"ladder", "#e8c48a"},     SvgStyleClass{"ride", "#b6ff9e"},
                                   SvgStyleClass{"teleport", "#c9a0ff"},   SvgStyleClass{"route", "#ffffff"},
                                   SvgStyleClass{"air_jump", "#fff07a"},   SvgStyleClass{"wall_jump", "#ff7ab0"},
                                   SvgStyleClass{"wall_climb", "#d0a070"}, SvgStyleClass{"dash", "#8f9bff"},
                                   SvgStyleClass{"portal", "#2a7f78"},     SvgStyleClass{"no_way_back", "#ffc247"},
                                   SvgStyleClass{"unreachable", "#ff4040"}};
constexpr std::size_t legendColumns = 8;
/// These have no direction.
constexpr auto plainLineStyles = names("surface", "portal", "no_way_back", "unreachable");

/// Draws in the room's tiles, with y upward, below the legend.
class NavMeshSvgBuilder {
public:
    /// `top` is the greatest height that it shows.
    NavMeshSvgBuilder(double width, double top)
        : top_(top), size_{std::max(width * pixelsPerTile, svgHeaderSize.x) + 2 * margin,
                           svgHeaderSize.y + top * pixelsPerTile + margin} {
        addStyleSheet();
        svg_.add(R"(<rect width="100%" height="100%" fill="#151922"/>)").add("\n");
    }

    void drawArea(const TerrainShape& shape) {
        drawPath(fmt::format("{} {}", shape.closed ? "area" : "edge", nameOf(shape.material)), shape.points);
    }
    void drawLine(std::string_view styleClass, std::span<const Vec2> points, std::string_view tooltip) {
        drawPath(fmt::format("line {}", styleClass), points, tooltip);
    }
    void drawLabel(Vec2 at, std::string_view text) {
        const Vec2 pixel = toPixels(at);
        svg_.add(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="middle">{}</text>)", pixel.x, pixel.y, text).add("\n");
    }

    void drawLegend(std::string_view title) {
        svg_.add(R"(<text x="{}" y="28" font-size="16">{}</text>)", margin, title).add("\n");
        const auto row = [&](std::span<const SvgStyleClass> styleClasses, double y, double height) {
            for (double x = margin; const SvgStyleClass& styleClass : styleClasses) {
                svg_.add(R"(<rect x="{}" y="{}" width="16" height="{}" fill="{}"/>)", x, y - height / 2, height,
                         styleClass.color);
                svg_.add(R"(<text x="{}" y="{}">{}</text>)", x + 21, y + 4, styleClass.name).add("\n");
                x += svgHeaderSize.x / static_cast<double>(std::max(styleClasses.size(), svgAreaStyles.size() + 1));
            }
        };
        row(svgAreaStyles, 50, 12);
        row(std::span{svgLineStyles}.first(legendColumns), 72, 3);
        row(std::span{svgLineStyles}.subspan(legendColumns), 94, 3);
    }

    std::string toString() const {
        // `checkCanOverwrite` recognises a navmesh drawing by these attributes.
        const MarkupBuilder attributes = MarkupBuilder{}.add(R"(font-family="sans-serif" font-size="12")");
        return svg_.toSvgElement(size_, attributes).source() + '\n';
    }

private:
    void addStyleSheet() {
        svg_.add("\n<style>{}\n", "text{fill:#dde3ee}.line{fill:none;stroke-linejoin:round;stroke-linecap:round}"
                                  ".edge{fill:none;stroke-width:5}.surface,.route,.no_way_back,.unreachable{stroke-"
                                  "width:3}.line:hover{stroke-width:3}");
        for (const auto& [name, color] : svgAreaStyles)
            svg_.add(".area.{0}{{fill:{1}}}.edge.{0}{{stroke:{1}}}\n", name, color);
        MarkupBuilder arrows;
        for (const auto& [name, color] : svgLineStyles) {
            svg_.add(".line.{0}{{stroke:{1};marker-end:url(#{0})}}\n", name, color);
            if (std::ranges::count(plainLineStyles, name) > 0) continue;
            arrows.add(R"(<marker id="{}" markerWidth="7" markerHeight="6" refX="7" refY="3" orient="auto" )"
                       R"(markerUnits="userSpaceOnUse"><path d="M0 0L7 3L0 6" fill="{}"/></marker>)",
                       name, color);
        }
        svg_.add("</style>\n<defs>{}</defs>\n", arrows);
    }
    Vec2 toPixels(Vec2 point) const {
        return {margin + point.x * pixelsPerTile, svgHeaderSize.y + (top_ - point.y) * pixelsPerTile};
    }
    void drawPath(std::string_view style, std::span<const Vec2> points, std::string_view tooltip = {}) {
        std::vector<Vec2> pixels;
        for (const Vec2 point : points) pixels.push_back(toPixels(point));
        svg_.path(style, pixels, tooltip);
        svg_.add("\n");
    }

    double top_;
    Vec2 size_;
    SvgBuilder svg_;
};

void drawRoom(NavMeshSvgBuilder& drawing, const RoomDef& room, const Terrain& terrain) {
    for (const TerrainShape& shape : buildRoomMapShapes(room, terrain)) drawing.drawArea(shape);
    for (std::size_t index = 0; index < room.doors.size(); ++index) {
        const DoorDef& door = room.doors[index];
        drawing.drawLabel(door.at + Vec2{0, door.size.y + 0.3},
                          doorName(room, DoorId::at(index)) + (door.open ? " (open)" : ""));
    }
}

/// Without the points that are too near to the last to be seen.
std::vector<Vec2> simplifyPolyline(std::vector<Vec2> path) {
    const Vec2 end = path.back();
    path.erase(std::unique(path.begin(), path.end(), [](Vec2 a, Vec2 b) { return distance(a, b) < 0.15; }), path.end());
    if (path.back() != end) path.push_back(end);
    return path;
}

} // namespace

NavDrawing makeNavDrawing(const NavMesh& mesh, std::span<const SurfaceReachability> reach) {
    NavDrawing drawing;
    for (std::size_t index = 0; index < mesh.surfaces().size(); ++index) {
        const bool standsOut = !reach.empty() && reach[index] != SurfaceReachability::Reachable;
        drawing.surfaces.push_back({standsOut ? nameOf(reach[index]) : "surface", mesh.surfaces()[index].points,
                                    fmt::format("surface {}", index)});
    }
    for (std::size_t index = 0; index < mesh.links().size(); ++index) {
        const NavLink& link = mesh.links()[index];
        const std::string_view kind = nameOf(link.reportedKind());
        drawing.links.push_back({kind, simplifyPolyline(computeFeetPath(mesh, link)),
                                 fmt::format("link {}: {}, {:.2f} s", index, kind, secondsIn(link.ticks))});
    }
    return drawing;
}

NavDrawing makeNavDrawing(const AirMesh& mesh) {
    NavDrawing drawing;
    for (const AirCell& cell : mesh.cells())
        forEachBoundaryEdge(cell, mesh.portals(), [&](Vec2 from, Vec2 to) {
            drawing.surfaces.push_back({"surface", {from, to}, fmt::format("cell {}", &cell - mesh.cells().data())});
        });
    for (const AirPortal& portal : mesh.portals())
        drawing.links.push_back(
            {"portal", {portal.ends()[0], portal.ends()[1]}, fmt::format("link {}: portal", drawing.links.size())});
    return drawing;
}

NavDrawing makeNavDrawing(const CrawlMesh& mesh) {
    NavDrawing drawing;
    for (const CrawlEdge& edge : mesh.edges()) {
        const auto [from, to] = mesh.endpoints(edge);
        drawing.surfaces.push_back({"surface", {from, to}, fmt::format("surface {}", drawing.surfaces.size())});
    }
    for (const CrawlNode& node : mesh.nodes())
        for (const CrawlConnection& connection : node.connections)
            if (!connection.edge.valid())
                drawing.links.push_back(
                    {nameOf(LinkKind::Drop),
                     {node.at, mesh.nodes()[connection.to].at},
                     fmt::format("link {}: drop, {:.2f} s", drawing.links.size(), connection.seconds)});
    return drawing;
}

std::string navMeshToSvg(const RoomDef& room, const Terrain& terrain, std::string_view who, const NavDrawing& drawing) {
    std::vector<NavDrawing::Line> lines = drawing.surfaces;
    lines.insert(lines.end(), drawing.links.begin(), drawing.links.end());
    if (drawing.route && !drawing.route->points.empty()) lines.push_back(*drawing.route);
    double top = terrain.size().y;
    for (const NavDrawing::Line& line : lines) top = std::max(top, std::ranges::max(line.points, {}, &Vec2::y).y);

    NavMeshSvgBuilder svg{terrain.size().x, std::ceil(top)};
    drawRoom(svg, room, terrain);
    for (const auto& [style, points, tooltip] : lines) svg.drawLine(style, points, tooltip);
    svg.drawLegend(
        fmt::format("{} in {}: {} surfaces, {} links", who, room.name, drawing.surfaces.size(), drawing.links.size()));
    return svg.toString();
}

} // namespace ledgehound
