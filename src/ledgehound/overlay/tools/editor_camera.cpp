#include <ledgehound/overlay/tools/editor_camera.hpp>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

/// Pixels per tile. They are whole numbers, so that terrain images meet exactly and are copied without scaling.
constexpr Range editorZoomRange{1, 320};
constexpr double zoomPerNotch = 1.25;
/// The margin around a fitted room, in tiles.
constexpr Vec2 roomFitMargin{1, 1};

} // namespace

Camera EditorCamera::applyTo(const Camera& followed) const {
    if (!centre_) return followed;
    const Vec2 origin = Camera{*centre_, pixelsPerTile_, followed.viewport}.toScreen({});
    const Vec2 nudge{origin.x - std::round(origin.x), std::round(origin.y) - origin.y};
    return {*centre_ + nudge / pixelsPerTile_, pixelsPerTile_, followed.viewport};
}

void EditorCamera::zoom(const Camera& shown, Vec2 anchor, int notches) {
    const double wanted = shown.pixelsPerTile * std::pow(zoomPerNotch, notches);
    pixelsPerTile_ = editorZoomRange.clamp(notches > 0 ? std::ceil(wanted) : std::floor(wanted));
    centre_ = anchor + (shown.centre - anchor) * (shown.pixelsPerTile / pixelsPerTile_);
}

void EditorCamera::pan(const Camera& shown, Vec2 tiles) {
    pixelsPerTile_ = shown.pixelsPerTile;
    centre_ = shown.centre + tiles;
}

void EditorCamera::fitRoom(const Camera& shown, Vec2 roomSize) {
    const Vec2 pixels = shown.viewport.size();
    const Vec2 tiles = roomSize + roomFitMargin * 2;
    pixelsPerTile_ = editorZoomRange.clamp(std::floor(std::min(pixels.x / tiles.x, pixels.y / tiles.y)));
    centre_ = roomSize / 2;
}

void EditorCamera::clampToRoom(Vec2 roomSize) {
    if (centre_) centre_ = Box{{}, roomSize}.expanded(roomFitMargin).clamp(*centre_);
}

} // namespace ledgehound
