#include <ledgehound/io/export/markup.hpp>
#include <ledgehound/io/export/nav_svg.hpp>
#include <ledgehound/io/export/room_map_shapes.hpp>
#include <ledgehound/nav/query/route_diagnosis.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

constexpr double pixelsPerTile = 24;
constexpr double margin = 20;
/// The title and the legend, in pixels.
constexpr Vec2 svgHeaderSize{720, 96};

/// A style class, which is also its name in the legend.
struct SvgStyleClass {
    std::string_view name;
    std::string_view color;
};
constexpr std::array svgAreaStyles{SvgStyleClass{"solid", "#3a4160"},  SvgStyleClass{"one_way", "#9a6a52"},
                                   SvgStyleClass{"ladder", "#6b5a3c"}, SvgStyleClass{"door", "#8f7fd8"},
                                   SvgStyleClass{"hazard", "#e5484d"}, SvgStyleClass{"forbidden", "#e5484d55"}};
constexpr std::array svgLineStyles{SvgStyleClass{"surface", "#3fe0c5"},  SvgStyleClass{"jump", "#7cc4ff"},
                                   SvgStyleClass{"fall", "#ffa35c"},     SvgStyleClass{"drop", "#ff8ae2"},
                                   SvgStyleClass{"ladder", "#e8c48a"},   SvgStyleClass{"ride", "#b6ff9e"},
                                   SvgStyleClass{"teleport", "#c9a0ff"}, SvgStyleClass{"route", "#ffffff"}};

class NavSvgWriter {
public:
    /// `top` is the greatest height that it shows.
    NavSvgWriter(double width, double top)
        : top_(top), size_{std::max(width * pixelsPerTile, svgHeaderSize.x) + 2 * margin,
                           svgHeaderSize.y + top * pixelsPerTile + margin} {}

    void drawArea(const TerrainShape& shape) {
        add(R"(<path class="{} {}" d="{}"/>)", shape.closed ? "area" : "edge", nameOf(shape.material),
            formatPathData(shape.points));
    }
    void drawLine(std::string_view styleClass, std::span<const Vec2> points, std::string_view tip) {
        add(R"(<path class="line {}" d="{}"><title>{}</title></path>)", styleClass, formatPathData(points),
            escapeMarkup(tip));
    }
    void drawLabel(Vec2 at, std::string_view text) {
        add(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="middle">{}</text>)", toPixels(at).x, toPixels(at).y,
            escapeMarkup(text));
    }

    void drawLegend(std::string_view title) {
        add(R"(<text x="{}" y="28" font-size="16">{}</text>)", margin, escapeMarkup(title));
        const auto row = [&](std::span<const SvgStyleClass> styleClasses, double y, double height) {
            for (double x = margin; const SvgStyleClass& styleClass : styleClasses) {
                add(R"(<rect x="{}" y="{}" width="16" height="{}" fill="{}"/><text x="{}" y="{}">{}</text>)", x,
                    y - height / 2, height, styleClass.color, x + 21, y + 4, styleClass.name);
                x += svgHeaderSize.x / svgLineStyles.size();
            }
        };
        row(svgAreaStyles, 50, 12);
        row(svgLineStyles, 72, 3);
    }

    std::string toString() const {
        std::string style =
            "text{fill:#dde3ee}.line{fill:none;stroke-linejoin:round;stroke-linecap:round}"
            ".edge{fill:none;stroke-width:5}.surface,.route{stroke-width:3}.line:hover{stroke-width:3}\n";
        std::string arrows;
        for (const SvgStyleClass& styleClass : svgAreaStyles)
            style += fmt::format(".area.{0}{{fill:{1}}}.edge.{0}{{stroke:{1}}}\n", styleClass.name, styleClass.color);
        for (const SvgStyleClass& styleClass : svgLineStyles) {
            style += fmt::format(".line.{0}{{stroke:{1};marker-end:url(#{0})}}\n", styleClass.name, styleClass.color);
            if (styleClass.name == "surface") continue;
            arrows += fmt::format(R"(<marker id="{}" markerWidth="7" markerHeight="6" refX="7" refY="3" orient="auto" )"
                                  R"(markerUnits="userSpaceOnUse"><path d="M0 0L7 3L0 6" fill="{}"/></marker>)",
                                  styleClass.name, styleClass.color);
        }
        return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" )"
                           R"(viewBox="0 0 {0:.0f} {1:.0f}" font-family="sans-serif" font-size="12">)"
                           "\n<style>{2}</style>\n<defs>{3}</defs>\n"
                           R"(<rect width="100%" height="100%" fill="#151922"/>)"
                           "\n{4}</svg>\n",
                           size_.x, size_.y, style, arrows, body_);
    }

private:
    template <class... Values> void add(fmt::format_string<Values...> format, Values&&... values) {
        body_ += fmt::format(format, std::forward<Values>(values)...) + '\n';
    }
    Vec2 toPixels(Vec2 point) const {
        return {margin + point.x * pixelsPerTile, svgHeaderSize.y + (top_ - point.y) * pixelsPerTile};
    }
    std::string formatPathData(std::span<const Vec2> points) const {
        std::string path;
        for (const Vec2 point : points)
            path += fmt::format("{}{:.1f} {:.1f}", path.empty() ? 'M' : 'L', toPixels(point).x, toPixels(point).y);
        return path;
    }

    double top_;
    Vec2 size_;
    std::string body_;
};

void drawRoom(NavSvgWriter& drawing, const RoomDef& room, const Terrain& terrain) {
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

std::string navMeshToSvg(const RoomDef& room, std::string_view enemy, const NavMesh& mesh, const Route* route) {
    std::vector<std::vector<Vec2>> arcs;
    double top = mesh.terrain().size().y;
    for (const NavLink& link : mesh.links()) {
        arcs.push_back(simplifyPolyline(tracePath(mesh, link)));
        top = std::max(top, std::ranges::max(arcs.back(), {}, &Vec2::y).y);
    }
    NavSvgWriter drawing{mesh.terrain().size().x, std::ceil(top)};
    drawRoom(drawing, room, mesh.terrain());
    for (std::size_t index = 0; index < mesh.surfaces().size(); ++index)
        drawing.drawLine("surface", mesh.surfaces()[index].points, fmt::format("surface {}", index));
    for (std::size_t index = 0; index < arcs.size(); ++index) {
        const NavLink& link = mesh.links()[index];
        drawing.drawLine(nameOf(link.kind), arcs[index],
                         fmt::format("link {}: {}, {:.2f} s", index, nameOf(link.kind), secondsIn(link.ticks)));
    }
    if (route) drawing.drawLine("route", tracePath(mesh, *route), fmt::format("{:.2f} s", route->seconds));
    drawing.drawLegend(
        fmt::format("{} in {}: {} surfaces, {} links", enemy, room.name, mesh.surfaces().size(), arcs.size()));
    return drawing.toString();
}

} // namespace ledgehound
