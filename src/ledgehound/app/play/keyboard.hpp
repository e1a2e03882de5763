#pragma once

#include <ledgehound/app/play/input/bindings.hpp>
#include <ledgehound/app/play/input/press_latch.hpp>

#include <set>

union SDL_Event;

namespace ledgehound {

/// Turns key events into the buttons of each tick. Keys count by their place on the keyboard, not by their letter.
class Keyboard {
public:
    void bind(KeyBindings bindings) { bindings_ = std::move(bindings); }
    /// Losing the focus releases every key.
    void handle(const SDL_Event& event);
    /// These are as in PressLatch.
    Buttons take() { return latch_.take(); }
    int ticksWanted() const { return latch_.ticksWanted(); }

private:
    KeyBindings bindings_ = defaultKeys();
    std::set<SDL_Scancode> down_;
    PressLatch latch_;
};

} // namespace ledgehound
