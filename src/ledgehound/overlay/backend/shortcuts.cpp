#include <ledgehound/overlay/backend/shortcuts.hpp>

#include <imgui.h>

namespace ledgehound {
namespace {

/// Global, because there is only one ImGui context.
struct FrameKeyState {
    std::optional<SDL_KeyboardEvent> down;
    bool blocked = false;
};

FrameKeyState& frameKeys() {
    static FrameKeyState keys;
    return keys;
}

} // namespace

void setFrameKeyEvent(std::optional<SDL_KeyboardEvent> key) { frameKeys() = {key}; }
void blockShortcuts() { frameKeys().blocked = true; }

bool wasKeyPressedThisFrame(SDL_Scancode key, KeyRepeat repeat) {
    const std::optional<SDL_KeyboardEvent>& down = frameKeys().down;
    return down && key != SDL_SCANCODE_UNKNOWN && down->keysym.scancode == key &&
           (down->repeat == 0 || repeat == KeyRepeat::Allowed);
}

bool wasShortcutPressed(SDL_Scancode key, KeyRepeat repeat) {
    const ImGuiIO& io = ImGui::GetIO();
    return wasKeyPressedThisFrame(key, repeat) && !io.KeyCtrl && !io.WantTextInput && !frameKeys().blocked &&
           !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

} // namespace ledgehound
