#pragma once

#include <ledgehound/sim/buttons.hpp>

#include <bitset>

union SDL_Event;

namespace ledgehound {

/// Turns key events into the buttons of each tick. Keys count by their place on the keyboard, not by their letter.
class Keyboard {
public:
    /// Losing the focus releases every key.
    void handle(const SDL_Event& event);
    /// The buttons for the next tick. A press lasts at least one tick however short it was, and a button that was let
    /// go and pressed again between two ticks is up for one.
    Buttons take();

private:
    Buttons down() const;

    /// By the index of their binding.
    std::bitset<32> keys_;
    /// Presses that no tick has seen yet.
    Buttons pressed_;
    Buttons lastTaken_;
};

} // namespace ledgehound
