#include <ledgehound/core/grid_index.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/room_limits.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace ledgehound {
namespace {

/// What a stop of a moving platform adds to the outline: every floor nearby is linked to it both ways.
constexpr double stopLength = 64;

/// The open sides of solid tiles, and all four of any other.
double outlineOfTiles(const TerrainDef& terrain) {
    const auto solid = [&](int x, int y) { return terrain.at(x, y) == Tile::Solid; };
    std::size_t sides = 0;
    for (int y = 0; y < terrain.height; ++y)
        for (int x = 0; x < terrain.width; ++x) {
            if (terrain.at(x, y) > Tile::Solid) sides += 4;
            if (x > 0 && solid(x, y) != solid(x - 1, y)) ++sides;
            if (solid(x, y) != solid(x, y + 1)) ++sides;
        }
    return static_cast<double>(sides);
}

struct ShapeSide {
    Vec2 from;
    Vec2 to;
};

std::optional<Vec2> crossingOf(const ShapeSide& a, const ShapeSide& b) {
    const auto sideOf = [](const ShapeSide& line, Vec2 point) { return cross(line.to - line.from, point - line.from); };
    const double before = sideOf(a, b.from);
    const double after = sideOf(a, b.to);
    if (before * after >= 0 || sideOf(b, a.from) * sideOf(b, a.to) >= 0) return std::nullopt;
    return lerp(b.from, b.to, before / (before - after));
}

/// How many of one thing each patch of the room has.
struct Census {
    std::string_view things;
    int most = 0;
    std::map<std::pair<int, int>, int> counts;
};

class Survey {
public:
    explicit Survey(const TerrainDef& terrain)
        : room_{{}, {static_cast<double>(terrain.width), static_cast<double>(terrain.height)}} {
        lengthen(outlineOfTiles(terrain));
        for (const PlatformDef& platform : terrain.platforms) add(platform);
        for (const Shape& shape : terrain.shapes) add(shape);
        for (const Box& area : terrain.forbidden) add(Shape::box(Material::Forbidden, area));
        if (!excess_) addCrossings();
    }

    const std::optional<std::string>& excess() const { return excess_; }

private:
    void lengthen(double by) {
        outline_ += by;
        if (outline_ > limits::outline && !excess_)
            excess_ = fmt::format("this room is too intricate: its terrain has more than {} tiles of outline",
                                  limits::outline);
    }

    void count(Census& census, Vec2 point) {
        if (excess_) return;
        const Vec2 patch = room_.clamp(point) / limits::patchSide;
        if (++census.counts[{static_cast<int>(patch.x), static_cast<int>(patch.y)}] > census.most)
            excess_ = fmt::format("this room is too crowded near {:.0f},{:.0f}: more than {} {} in {} by {} tiles",
                                  point.x, point.y, census.most, census.things, limits::patchSide, limits::patchSide);
    }

    void add(const PlatformDef& platform) {
        for (std::size_t index = 0; index < platform.stops.size(); ++index) {
            count(stops_, platform.stops[index]);
            lengthen(stopLength + (index == 0 ? 0 : distance(platform.stops[index - 1], platform.stops[index])));
        }
    }

    void add(const Shape& shape) {
        // Nothing is baked beside the room or below it, but its top is open.
        const auto baked = [&](Vec2 point) { return Vec2{room_.xs().clamp(point.x), std::max(0.0, point.y)}; };
        for (std::size_t index = 0; index < shape.points.size() && !excess_; ++index) {
            const ShapeSide side{shape.points[index], shape.points[(index + 1) % shape.points.size()]};
            count(corners_, side.from);
            if (shape.material == Material::OneWay) count(oneWayCorners_, side.from);
            if (!shape.closed && index + 1 == shape.points.size()) break;
            lengthen(std::max(1.0, distance(baked(side.from), baked(side.to))));
            sides_.push_back(side);
        }
    }

    /// Each becomes a corner, and a few sides can make very many.
    void addCrossings() {
        if (sides_.empty()) return;
        std::vector<Box> bounds;
        for (const ShapeSide& side : sides_) bounds.push_back(Box::spanning(side.from, side.to));
        const GridIndex near{bounds, room_.max};
        for (std::size_t index = 0; index < sides_.size() && !excess_; ++index)
            near.forEachIn(bounds[index], [&](std::size_t other) {
                if (const auto point = other < index ? crossingOf(sides_[index], sides_[other]) : std::nullopt) {
                    count(corners_, *point);
                    lengthen(1);
                }
            });
    }

    Box room_;
    double outline_ = 0;
    std::vector<ShapeSide> sides_;
    Census corners_{"corners and crossings of shapes", limits::cornersInPatch};
    Census oneWayCorners_{"corners of one-way shapes", limits::oneWayCornersInPatch};
    Census stops_{"stops of platforms", limits::stopsInPatch};
    std::optional<std::string> excess_;
};

} // namespace

std::optional<std::string> excessOf(const TerrainDef& terrain) { return Survey{terrain}.excess(); }

std::size_t bytesOf(const RoomDef& room) {
    std::size_t bytes = room.terrain.tiles.size();
    for (const Placement& actor : room.actors) bytes += sizeof(actor) + actor.patrol.size() * sizeof(Vec2);
    for (const Shape& shape : room.terrain.shapes) bytes += sizeof(shape) + shape.points.size() * sizeof(Vec2);
    for (const Sign& sign : room.signs) bytes += sizeof(sign) + sign.text.size();
    return bytes;
}

} // namespace ledgehound
