#pragma once

#include <ledgehound/view/camera.hpp>

#include <optional>

namespace ledgehound {

/// Where the designer has panned and zoomed to. Until then, it is wherever the game's camera is.
class Viewpoint {
public:
    bool following() const { return !centre_; }
    Camera over(const Camera& followed) const;

    void follow() { centre_.reset(); }
    /// By notches of a wheel, keeping `anchor` at its place in the window.
    void zoom(const Camera& shown, Vec2 anchor, int notches);
    void pan(const Camera& shown, Vec2 tiles);
    void fit(const Camera& shown, Vec2 roomSize);
    /// So that the room cannot be lost.
    void keepNear(Vec2 roomSize);

private:
    std::optional<Vec2> centre_;
    double scale_ = 1;
};

} // namespace ledgehound
