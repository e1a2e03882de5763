#include <ledgehound/overlay/handling/viewpoint.hpp>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

/// Pixels to a tile. They are whole, so that the ground's pictures meet exactly and are copied at their own size.
constexpr Range scales{1, 320};
constexpr double notch = 1.25;
/// Shown round a room that is fitted, in tiles.
constexpr Vec2 margin{1, 1};

} // namespace

Camera Viewpoint::over(const Camera& followed) const {
    if (!centre_) return followed;
    const Vec2 origin = Camera{*centre_, scale_, followed.viewport}.toScreen({});
    const Vec2 nudge{origin.x - std::round(origin.x), std::round(origin.y) - origin.y};
    return {*centre_ + nudge / scale_, scale_, followed.viewport};
}

void Viewpoint::zoom(const Camera& shown, Vec2 anchor, int notches) {
    const double wanted = shown.pixelsPerTile * std::pow(notch, notches);
    scale_ = scales.clamp(notches > 0 ? std::ceil(wanted) : std::floor(wanted));
    centre_ = anchor + (shown.centre - anchor) * (shown.pixelsPerTile / scale_);
}

void Viewpoint::pan(const Camera& shown, Vec2 tiles) {
    scale_ = shown.pixelsPerTile;
    centre_ = shown.centre + tiles;
}

void Viewpoint::fit(const Camera& shown, Vec2 roomSize) {
    const Vec2 pixels = shown.viewport.size();
    const Vec2 tiles = roomSize + margin * 2;
    scale_ = scales.clamp(std::floor(std::min(pixels.x / tiles.x, pixels.y / tiles.y)));
    centre_ = roomSize / 2;
}

void Viewpoint::keepNear(Vec2 roomSize) {
    if (centre_) centre_ = Box{{}, roomSize}.grown(margin).clamp(*centre_);
}

} // namespace ledgehound
