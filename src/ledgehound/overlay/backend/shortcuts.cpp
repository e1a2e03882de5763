#include <ledgehound/overlay/backend/shortcuts.hpp>

#include <imgui.h>

#include <string>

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
           !isAnyPopupOpen();
}

bool wasEnterPressed() {
    return wasKeyPressedThisFrame(SDL_SCANCODE_RETURN) || wasKeyPressedThisFrame(SDL_SCANCODE_KP_ENTER);
}

bool isAnyPopupOpen() { return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup); }

SDL_Keycode latinKeyOf(const SDL_Keysym& key) {
    const auto offsetFrom = [&](SDL_Scancode first) {
        return static_cast<int>(key.scancode) - static_cast<int>(first);
    };
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_9) return SDLK_1 + offsetFrom(SDL_SCANCODE_1);
    const bool isLatin = key.sym > SDLK_UNKNOWN && key.sym <= SDLK_DELETE;
    return !isLatin && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z
               ? SDLK_a + offsetFrom(SDL_SCANCODE_A)
               : key.sym;
}

bool matchesKeyChord(const SDL_Keysym& key, std::string_view chord) {
    constexpr std::string_view control = "Ctrl+";
    const bool needsControl = chord.starts_with(control);
    const std::string name{chord.substr(needsControl ? control.size() : 0)};
    return !chord.empty() && needsControl == ((key.mod & (KMOD_CTRL | KMOD_GUI)) != 0) &&
           (key.mod & (KMOD_SHIFT | KMOD_ALT)) == 0 && latinKeyOf(key) == SDL_GetKeyFromName(name.c_str());
}

bool wasKeyChordPressed(std::string_view chord) {
    const auto& [down, blocked] = frameKeys();
    return down && !blocked && down->repeat == 0 && matchesKeyChord(down->keysym, chord);
}

} // namespace ledgehound
