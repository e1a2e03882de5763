#include <ledgehound/core/grid_index.hpp>
#include <ledgehound/io/data/room_limits.hpp>
#include <ledgehound/io/limits.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace ledgehound {
namespace {

/// What a stop of a moving platform adds to the outline: every floor nearby is linked to it both ways.
constexpr double outlineCostPerPlatformStop = 64;

/// The open sides of solid tiles, and all four of any other.
double measureTileOutline(const TerrainDef& terrain) {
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

struct ShapeSegment {
    Vec2 from;
    Vec2 to;
};

std::optional<Vec2> intersectShapeSegments(const ShapeSegment& a, const ShapeSegment& b) {
    const auto sideOf = [](const ShapeSegment& line, Vec2 point) {
        return cross(line.to - line.from, point - line.from);
    };
    const double before = sideOf(a, b.from);
    const double after = sideOf(a, b.to);
    if (before * after >= 0 || sideOf(b, a.from) * sideOf(b, a.to) >= 0) return std::nullopt;
    return lerp(b.from, b.to, before / (before - after));
}

/// How many of one thing each patch of the room has.
struct PerPatchLimitCounter {
    std::string_view description;
    int limit = 0;
    std::map<std::pair<int, int>, int> counts;
};

class TerrainComplexityCheck {
public:
    explicit TerrainComplexityCheck(const TerrainDef& terrain)
        : room_{{}, {static_cast<double>(terrain.width), static_cast<double>(terrain.height)}} {
        addOutlineLength(measureTileOutline(terrain));
        for (const PlatformDef& platform : terrain.platforms) add(platform);
        for (const TerrainShape& shape : terrain.shapes) add(shape);
        for (const Box& area : terrain.forbidden) add(TerrainShape::box(TerrainMaterial::Forbidden, area));
        if (!limitError_) addCrossings();
    }

    const std::optional<std::string>& limitError() const { return limitError_; }

private:
    void addOutlineLength(double by) {
        outline_ += by;
        if (outline_ > limits::maxTerrainOutlineLength && !limitError_)
            limitError_ = fmt::format("this room is too intricate: its terrain has more than {} tiles of outline",
                                      limits::maxTerrainOutlineLength);
    }

    void count(PerPatchLimitCounter& counter, Vec2 point) {
        if (limitError_) return;
        const Vec2 patch = room_.clamp(point) / limits::terrainDensityPatchSide;
        if (++counter.counts[{static_cast<int>(patch.x), static_cast<int>(patch.y)}] > counter.limit)
            limitError_ = fmt::format("this room is too crowded near {:.0f},{:.0f}: more than {} {} in {} by {} tiles",
                                      point.x, point.y, counter.limit, counter.description,
                                      limits::terrainDensityPatchSide, limits::terrainDensityPatchSide);
    }

    void add(const PlatformDef& platform) {
        for (std::size_t index = 0; index < platform.stops.size(); ++index) {
            count(stops_, platform.stops[index]);
            addOutlineLength(outlineCostPerPlatformStop +
                             (index == 0 ? 0 : distance(platform.stops[index - 1], platform.stops[index])));
        }
    }

    void add(const TerrainShape& shape) {
        // Nothing is baked beside the room or below it, but its top is open.
        const auto baked = [&](Vec2 point) { return Vec2{room_.xs().clamp(point.x), std::max(0.0, point.y)}; };
        for (std::size_t index = 0; index < shape.points.size() && !limitError_; ++index) {
            const ShapeSegment side{shape.points[index], shape.points[(index + 1) % shape.points.size()]};
            count(corners_, side.from);
            if (shape.material == TerrainMaterial::OneWay) count(oneWayCorners_, side.from);
            if (!shape.closed && index + 1 == shape.points.size()) break;
            addOutlineLength(std::max(1.0, distance(baked(side.from), baked(side.to))));
            sides_.push_back(side);
        }
    }

    /// Each becomes a corner, and a few sides can make very many.
    void addCrossings() {
        if (sides_.empty()) return;
        std::vector<Box> bounds;
        for (const ShapeSegment& side : sides_) bounds.push_back(Box::fromCorners(side.from, side.to));
        const GridIndex near{bounds, room_.max};
        for (std::size_t index = 0; index < sides_.size() && !limitError_; ++index)
            near.forEachIn(bounds[index], [&](std::size_t other) {
                if (const auto point =
                        other < index ? intersectShapeSegments(sides_[index], sides_[other]) : std::nullopt) {
                    count(corners_, *point);
                    addOutlineLength(1);
                }
            });
    }

    Box room_;
    double outline_ = 0;
    std::vector<ShapeSegment> sides_;
    PerPatchLimitCounter corners_{"corners and crossings of shapes", limits::maxCornersPerPatch};
    PerPatchLimitCounter oneWayCorners_{"corners of one-way shapes", limits::maxOneWayCornersPerPatch};
    PerPatchLimitCounter stops_{"stops of platforms", limits::maxPlatformStopsPerPatch};
    std::optional<std::string> limitError_;
};

} // namespace

std::optional<std::string> findTerrainLimitError(const TerrainDef& terrain) {
    return TerrainComplexityCheck{terrain}.limitError();
}

std::size_t estimateRoomBytes(const RoomDef& room) {
    std::size_t bytes = room.terrain.tiles.size();
    for (const EnemyPlacement& actor : room.actors) bytes += sizeof(actor) + actor.patrol.size() * sizeof(Vec2);
    for (const TerrainShape& shape : room.terrain.shapes) bytes += sizeof(shape) + shape.points.size() * sizeof(Vec2);
    for (const SignDef& sign : room.signs) bytes += sizeof(sign) + sign.text.size();
    bytes += std::span{room.props}.size_bytes();
    bytes += std::span{room.pickups}.size_bytes();
    return bytes;
}

} // namespace ledgehound
