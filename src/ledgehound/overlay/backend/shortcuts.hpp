#pragma once

#include <SDL_events.h>

#include <optional>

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

} // namespace ledgehound
