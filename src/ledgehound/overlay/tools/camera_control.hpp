#pragma once

#include <ledgehound/overlay/gizmos/gizmo_painter.hpp>
#include <ledgehound/overlay/tools/editor_camera.hpp>

namespace ledgehound {

/// Pans and zooms an editor camera with the mouse.
class CameraControl {
public:
    EditorCamera camera;

    /// Call once a frame.
    void update(const GizmoPainter& painter, Vec2 roomSize);
    void fitRoom(Vec2 roomSize) { camera.fitRoom(lastFrameCamera_, roomSize); }
    bool isPanning() const { return panAnchor_ && hasPanMoved_; }
    /// Whether the last press of the right or middle button became a pan, and so is no click.
    bool hasPanMoved() const { return hasPanMoved_; }

private:
    Camera lastFrameCamera_;
    double wheelRemainder_ = 0;
    /// The world position that stays under the pointer during a pan.
    std::optional<Vec2> panAnchor_;
    bool hasPanMoved_ = false;
};

} // namespace ledgehound
