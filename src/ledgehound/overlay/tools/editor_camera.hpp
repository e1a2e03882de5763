#pragma once

#include <ledgehound/view/camera/camera.hpp>

#include <optional>

namespace ledgehound {

/// The editor's pan and zoom. It follows the game camera until the user moves it.
class EditorCamera {
public:
    bool isFollowingGame() const { return !centre_; }
    Camera applyTo(const Camera& followed) const;

    void followGameCamera() { centre_.reset(); }
    /// By notches of a wheel, keeping `anchor` at its place in the window.
    void zoom(const Camera& shown, Vec2 anchor, int notches);
    void pan(const Camera& shown, Vec2 tiles);
    void fitRoom(const Camera& shown, Vec2 roomSize);
    /// Keeps the room in view.
    void clampToRoom(Vec2 roomSize);

private:
    std::optional<Vec2> centre_;
    double pixelsPerTile_ = 1;
};

} // namespace ledgehound
