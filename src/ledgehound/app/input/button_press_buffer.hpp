#pragma once

#include <ledgehound/defs/actor/buttons.hpp>

namespace ledgehound {

/// Keeps each press until a tick has seen it.
class ButtonPressBuffer {
public:
    /// Call whenever the held buttons may have changed.
    void setHeld(Buttons down) {
        pendingPresses_ = pendingPresses_ | down.without(heldButtons_);
        heldButtons_ = down;
    }
    /// The buttons for the next tick. A press lasts at least one tick however short it was, and a button that was let
    /// go and pressed again between two ticks is up for one.
    Buttons takeTickButtons() {
        const Buttons again = computeRepressedButtons();
        lastTickButtons_ = (heldButtons_ | pendingPresses_).without(again);
        pendingPresses_ = again;
        return lastTickButtons_;
    }
    /// How many ticks must run before every press has been seen.
    int ticksToConsumePresses() const {
        return pendingPresses_.empty() ? 0 : computeRepressedButtons().empty() ? 1 : 2;
    }

private:
    Buttons computeRepressedButtons() const {
        return Buttons::fromBits(pendingPresses_.bits() & lastTickButtons_.bits());
    }

    Buttons heldButtons_;
    /// Presses that no tick has seen yet.
    Buttons pendingPresses_;
    Buttons lastTickButtons_;
};

} // namespace ledgehound
