#pragma once

#include <ledgehound/core/time.hpp>
#include <ledgehound/defs/actor/buttons.hpp>

#include <vector>

namespace ledgehound {

/// What the player does with the buttons, until the next move.
struct ButtonMove {
    Buttons held;
    /// Those of `held` that are let go for a tick first, if they are down already.
    Buttons pressed;

    auto operator<=>(const ButtonMove& other) const {
        return std::pair{held.bits(), pressed.bits()} <=> std::pair{other.held.bits(), other.pressed.bits()};
    }
    bool operator==(const ButtonMove&) const = default;
};

/// Moves at fixed ticks. Nothing is held before the first.
struct InputPlan {
    struct Step {
        Tick tick = 0;
        ButtonMove move;

        auto operator<=>(const Step&) const = default;
    };
    /// In the order of their ticks, which differ.
    std::vector<Step> steps;

    auto operator<=>(const InputPlan&) const = default;

    Buttons heldAt(Tick tick) const;
    InputPlan followedBy(const Step& step) const;
    InputPlan delayedBy(Tick ticks) const;
    /// It must have a step.
    Tick startTick() const { return steps.front().tick; }
};

} // namespace ledgehound
