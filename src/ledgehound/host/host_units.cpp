#include <ledgehound/core/math.hpp>
#include <ledgehound/host/host_error.hpp>
#include <ledgehound/host/host_units.hpp>

namespace ledgehound::host {
namespace {

static_assert(maxHostTargets == LH_MAX_TARGETS);

constexpr Range unitsPerTileRange{1e-6, 1e6};
constexpr double maxOrigin = 1e9;

double roundTiles(double tiles) { return std::round(tiles * 1e4) / 1e4 + 0.0; }

double readTiles(double tiles, std::string_view name) {
    if (!(std::abs(tiles) <= maxHostMagnitude))
        fail(LH_ERROR_ARGUMENT, "{} must be finite, and at most {} tiles; it is {}", name, maxHostMagnitude, tiles);
    return roundTiles(tiles);
}

} // namespace

Vec2 roundToHostPrecision(Vec2 tiles) { return {roundTiles(tiles.x), roundTiles(tiles.y)}; }

HostUnits::HostUnits(const lh_options& options, int height, const std::optional<LevelPixels>& pixels) {
    const Vec2 tileSize = pixels ? pixels->tileSize : Vec2{1, 1};
    const double unitsPerPixel = options.units_per_tile == 0
                                     ? 1
                                     : requireInRange<double>(options.units_per_tile, unitsPerTileRange.min,
                                                              unitsPerTileRange.max, "units_per_tile") /
                                           tileSize.x;
    unitsPerTile_ = tileSize * unitsPerPixel;
    corner_ = {requireInRange<double>(options.origin.x, -maxOrigin, maxOrigin, "origin.x"),
               requireInRange<double>(options.origin.y, -maxOrigin, maxOrigin, "origin.y")};
    if (options.y_down == 0) return;
    corner_ += pixels ? pixels->origin * unitsPerPixel : Vec2{0, height * unitsPerTile_.y};
    unitsPerTile_.y *= -1;
}

Vec2 HostUnits::readPoint(lh_vec2 point, std::string_view name) const {
    return {readTiles((point.x - corner_.x) / unitsPerTile_.x, name),
            readTiles((point.y - corner_.y) / unitsPerTile_.y, name)};
}

Vec2 HostUnits::readVector(lh_vec2 vector, std::string_view name) const {
    return {readTiles(vector.x / unitsPerTile_.x, name), readTiles(vector.y / unitsPerTile_.y, name)};
}

Box HostUnits::readBox(const lh_box& box, std::string_view name) const {
    const Box tiles = Box::fromCorners(readPoint(box.min, name), readPoint(box.max, name));
    if (box.min.x > box.max.x || box.min.y > box.max.y || tiles.size().x == 0 || tiles.size().y == 0)
        fail(LH_ERROR_ARGUMENT, "{} is empty: its min must be less than its max, in x and in y", name);
    readTiles(std::max(tiles.size().x, tiles.size().y), name);
    return tiles;
}

double HostUnits::readLength(float length, std::string_view name) const {
    if (length < 0) fail(LH_ERROR_ARGUMENT, "{} must not be negative; it is {}", name, length);
    return readTiles(length / unitsPerTile_.x, name);
}

lh_box HostUnits::box(const Box& tiles) const {
    if (!isYDown()) return {point(tiles.min), point(tiles.max)};
    return {point({tiles.min.x, tiles.max.y}), point({tiles.max.x, tiles.min.y})};
}

lh_area HostUnits::area(const HitShape& shape) const {
    return {point(shape.coreBox.centre()), size(shape.coreBox.size()), length(shape.radius),
            shape.isTurned() ? angle(math::atan2(shape.rotation.y, shape.rotation.x)) : 0, box(shape.bounds())};
}

} // namespace ledgehound::host
