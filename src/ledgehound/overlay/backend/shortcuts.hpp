#pragma once

#include <SDL_events.h>

#include <optional>
#include <string_view>

/// The key that goes down in this frame of the overlay. A frame has at most one.
namespace ledgehound {

enum class KeyRepeat : std::uint8_t { Ignored, Allowed };

/// Call as a frame begins.
void setFrameKeyEvent(std::optional<SDL_KeyboardEvent> key);
/// Disables shortcuts for the rest of the frame, for when a dialog has the keyboard.
void blockShortcuts();

/// Ignores keyboard focus.
bool wasKeyPressedThisFrame(SDL_Scancode key, KeyRepeat repeat = KeyRepeat::Ignored);
/// Only without Ctrl, and while no text box, menu or dialog has the keyboard.
bool wasShortcutPressed(SDL_Scancode key, KeyRepeat repeat = KeyRepeat::Ignored);
bool wasEnterPressed();
bool isAnyPopupOpen();

/// The key's own character if that is Latin, and otherwise the one at its place on a US keyboard. So Ctrl+S works
/// under any layout.
SDL_Keycode latinKeyOf(const SDL_Keysym& key);
/// Whether it is the key that a menu writes as "Ctrl+P" or "Delete".
bool matchesKeyChord(const SDL_Keysym& key, std::string_view chord);
/// Ignores keyboard focus, but not `blockShortcuts`.
bool wasKeyChordPressed(std::string_view chord);

} // namespace ledgehound
