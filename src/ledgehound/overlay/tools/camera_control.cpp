#include <ledgehound/overlay/backend/shortcuts.hpp>
#include <ledgehound/overlay/tools/camera_control.hpp>

namespace ledgehound {

void CameraControl::update(const GizmoPainter& painter, Vec2 roomSize) {
    lastFrameCamera_ = painter.camera();
    const auto pointer = painter.mouseWorldPosition();
    const bool held = ImGui::IsMouseDown(ImGuiMouseButton_Middle) || ImGui::IsMouseDown(ImGuiMouseButton_Right);
    if (wasShortcutPressed(SDL_SCANCODE_HOME)) camera.followGameCamera();
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Middle) || ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        panAnchor_ = pointer;
        hasPanMoved_ = false;
    }
    if (!held) panAnchor_.reset();
    if (panAnchor_ && pointer) {
        hasPanMoved_ = hasPanMoved_ || ImGui::IsMouseDragging(ImGuiMouseButton_Middle) ||
                       ImGui::IsMouseDragging(ImGuiMouseButton_Right);
        if (hasPanMoved_) camera.pan(lastFrameCamera_, *panAnchor_ - *pointer);
        if (hasPanMoved_) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
    // A touchpad sends fractions of a notch.
    wheelRemainder_ = pointer ? wheelRemainder_ + ImGui::GetIO().MouseWheel : 0;
    if (const int notches = static_cast<int>(wheelRemainder_); pointer && notches != 0) {
        camera.zoom(lastFrameCamera_, *pointer, notches);
        wheelRemainder_ -= notches;
    }
    camera.clampToRoom(roomSize);
}

} // namespace ledgehound
