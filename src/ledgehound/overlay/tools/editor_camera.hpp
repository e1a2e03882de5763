#pragma once

#include <ledgehound/view/camera/camera.hpp>

#include <optional>

namespace ledgehound {

/// Where the designer has panned and zoomed to. Until then, it is wherever the game's camera is.
class EditorCamera {
public:
    bool isFollowingGame() const { return !centre_; }
    Camera applyTo(const Camera& followed) const;

    void followGame() { centre_.reset(); }
    /// By notches of a wheel, keeping `anchor` at its place in the window.
    void zoom(const Camera& shown, Vec2 anchor, int notches);
    void pan(const Camera& shown, Vec2 tiles);
    void fitRoom(const Camera& shown, Vec2 roomSize);
    /// So that the room cannot be lost.
    void clampToRoom(Vec2 roomSize);

private:
    std::optional<Vec2> centre_;
    double pixelsPerTile_ = 1;
};

} // namespace ledgehound
