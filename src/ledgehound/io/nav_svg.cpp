#include <ledgehound/io/markup.hpp>
#include <ledgehound/io/nav_svg.hpp>
#include <ledgehound/io/room_sketch.hpp>
#include <ledgehound/nav/why_not.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

constexpr double pixelsPerTile = 24;
constexpr double margin = 20;
/// The title and the legend, in pixels.
constexpr Vec2 headingSize{720, 96};

/// A style class, which is also its name in the legend.
struct Ink {
    std::string_view name;
    std::string_view color;
};
constexpr std::array areaInks{Ink{"solid", "#3a4160"}, Ink{"one_way", "#9a6a52"}, Ink{"ladder", "#6b5a3c"},
                              Ink{"door", "#8f7fd8"},  Ink{"hazard", "#e5484d"},  Ink{"forbidden", "#e5484d55"}};
constexpr std::array lineInks{Ink{"surface", "#3fe0c5"},  Ink{"jump", "#7cc4ff"},   Ink{"fall", "#ffa35c"},
                              Ink{"drop", "#ff8ae2"},     Ink{"ladder", "#e8c48a"}, Ink{"ride", "#b6ff9e"},
                              Ink{"teleport", "#c9a0ff"}, Ink{"route", "#ffffff"}};

class Drawing {
public:
    /// `top` is the greatest height that it shows.
    Drawing(double width, double top)
        : top_(top), size_{std::max(width * pixelsPerTile, headingSize.x) + 2 * margin,
                           headingSize.y + top * pixelsPerTile + margin} {}

    void area(const Shape& shape) {
        add(R"(<path class="{} {}" d="{}"/>)", shape.closed ? "area" : "edge", nameOf(shape.material),
            pathOf(shape.points));
    }
    void line(std::string_view ink, std::span<const Vec2> points, std::string_view tip) {
        add(R"(<path class="line {}" d="{}"><title>{}</title></path>)", ink, pathOf(points), markupEscaped(tip));
    }
    void label(Vec2 at, std::string_view text) {
        add(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="middle">{}</text>)", project(at).x, project(at).y,
            markupEscaped(text));
    }

    void legend(std::string_view title) {
        add(R"(<text x="{}" y="28" font-size="16">{}</text>)", margin, markupEscaped(title));
        const auto row = [&](std::span<const Ink> inks, double y, double height) {
            for (double x = margin; const Ink& ink : inks) {
                add(R"(<rect x="{}" y="{}" width="16" height="{}" fill="{}"/><text x="{}" y="{}">{}</text>)", x,
                    y - height / 2, height, ink.color, x + 21, y + 4, ink.name);
                x += headingSize.x / lineInks.size();
            }
        };
        row(areaInks, 50, 12);
        row(lineInks, 72, 3);
    }

    std::string finished() const {
        std::string style =
            "text{fill:#dde3ee}.line{fill:none;stroke-linejoin:round;stroke-linecap:round}"
            ".edge{fill:none;stroke-width:5}.surface,.route{stroke-width:3}.line:hover{stroke-width:3}\n";
        std::string arrows;
        for (const Ink& ink : areaInks)
            style += fmt::format(".area.{0}{{fill:{1}}}.edge.{0}{{stroke:{1}}}\n", ink.name, ink.color);
        for (const Ink& ink : lineInks) {
            style += fmt::format(".line.{0}{{stroke:{1};marker-end:url(#{0})}}\n", ink.name, ink.color);
            if (ink.name == "surface") continue;
            arrows += fmt::format(R"(<marker id="{}" markerWidth="7" markerHeight="6" refX="7" refY="3" orient="auto" )"
                                  R"(markerUnits="userSpaceOnUse"><path d="M0 0L7 3L0 6" fill="{}"/></marker>)",
                                  ink.name, ink.color);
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
    Vec2 project(Vec2 point) const {
        return {margin + point.x * pixelsPerTile, headingSize.y + (top_ - point.y) * pixelsPerTile};
    }
    std::string pathOf(std::span<const Vec2> points) const {
        std::string path;
        for (const Vec2 point : points)
            path += fmt::format("{}{:.1f} {:.1f}", path.empty() ? 'M' : 'L', project(point).x, project(point).y);
        return path;
    }

    double top_;
    Vec2 size_;
    std::string body_;
};

void drawRoom(Drawing& drawing, const RoomDef& room, const Terrain& terrain) {
    for (const Shape& shape : sketchOf(room, terrain)) drawing.area(shape);
    for (std::size_t index = 0; index < room.doors.size(); ++index) {
        const DoorDef& door = room.doors[index];
        drawing.label(door.at + Vec2{0, door.size.y + 0.3},
                      doorName(room, DoorId::at(index)) + (door.open ? " (open)" : ""));
    }
}

/// Without the points that are too near to the last to be seen.
std::vector<Vec2> thinned(std::vector<Vec2> path) {
    const Vec2 end = path.back();
    path.erase(std::unique(path.begin(), path.end(), [](Vec2 a, Vec2 b) { return distance(a, b) < 0.15; }), path.end());
    if (path.back() != end) path.push_back(end);
    return path;
}

} // namespace

std::string navSvg(const RoomDef& room, std::string_view enemy, const NavMesh& mesh, const Route* route) {
    std::vector<std::vector<Vec2>> arcs;
    double top = mesh.terrain().size().y;
    for (const Link& link : mesh.links()) {
        arcs.push_back(thinned(trace(mesh, link)));
        top = std::max(top, std::ranges::max(arcs.back(), {}, &Vec2::y).y);
    }
    Drawing drawing{mesh.terrain().size().x, std::ceil(top)};
    drawRoom(drawing, room, mesh.terrain());
    for (std::size_t index = 0; index < mesh.surfaces().size(); ++index)
        drawing.line("surface", mesh.surfaces()[index].points, fmt::format("surface {}", index));
    for (std::size_t index = 0; index < arcs.size(); ++index) {
        const Link& link = mesh.links()[index];
        drawing.line(nameOf(link.kind), arcs[index],
                     fmt::format("link {}: {}, {:.2f} s", index, nameOf(link.kind), secondsIn(link.ticks)));
    }
    if (route) drawing.line("route", trace(mesh, *route), fmt::format("{:.2f} s", route->seconds));
    drawing.legend(
        fmt::format("{} in {}: {} surfaces, {} links", enemy, room.name, mesh.surfaces().size(), arcs.size()));
    return drawing.finished();
}

} // namespace ledgehound
