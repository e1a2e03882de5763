#pragma once

#include <ledgehound/sim/buttons.hpp>

namespace ledgehound {

/// Keeps each press until a tick has seen it.
class ButtonPressBuffer {
public:
    /// Call whenever the held buttons may have changed.
    void setHeld(Buttons down) {
        pressed_ = pressed_ | down.without(down_);
        down_ = down;
    }
    /// The buttons for the next tick. A press lasts at least one tick however short it was, and a button that was let
    /// go and pressed again between two ticks is up for one.
    Buttons take() {
        const Buttons again = pressedAgain();
        lastTaken_ = (down_ | pressed_).without(again);
        pressed_ = again;
        return lastTaken_;
    }
    /// How many ticks must run before every press has been seen.
    int pendingPressTicks() const { return pressed_.empty() ? 0 : pressedAgain().empty() ? 1 : 2; }

private:
    Buttons pressedAgain() const { return Buttons::fromBits(pressed_.bits() & lastTaken_.bits()); }

    Buttons down_;
    /// Presses that no tick has seen yet.
    Buttons pressed_;
    Buttons lastTaken_;
};

} // namespace ledgehound
