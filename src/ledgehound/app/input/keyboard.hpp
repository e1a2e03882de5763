#pragma once

#include <ledgehound/app/input/bindings.hpp>
#include <ledgehound/app/input/button_press_buffer.hpp>

#include <set>

union SDL_Event;

namespace ledgehound {

/// Turns key events into the buttons of each tick. Keys are identified by position (scancode), not by letter.
class Keyboard {
public:
    void bind(KeyBindings bindings) { bindings_ = std::move(bindings); }
    /// Losing the focus releases every key.
    void handle(const SDL_Event& event);
    /// These are as in ButtonPressBuffer.
    Buttons takeTickButtons() { return pressBuffer_.takeTickButtons(); }
    int ticksToConsumePresses() const { return pressBuffer_.ticksToConsumePresses(); }

private:
    KeyBindings bindings_ = defaultKeyBindings();
    std::set<SDL_Scancode> heldKeys_;
    ButtonPressBuffer pressBuffer_;
};

} // namespace ledgehound
