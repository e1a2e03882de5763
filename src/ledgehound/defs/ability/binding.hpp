#pragma once

#include <ledgehound/defs/actor/buttons.hpp>

namespace ledgehound {

enum class InputDirection : std::uint8_t { Any, Up, Down, Side, Neutral };
constexpr auto enumValueNames(InputDirection) { return names("any", "up", "down", "side", "neutral"); }

enum class Stance : std::uint8_t { Any, Ground, Air, Wall, Crouch };
constexpr auto enumValueNames(Stance) { return names("any", "ground", "air", "wall", "crouch"); }

enum class PressMode : std::uint8_t { Tap, Hold, Repeat, Charge };
constexpr auto enumValueNames(PressMode) { return names("tap", "hold", "repeat", "charge"); }

/// How the player starts an ability. describe_ability.cpp gives each value's unit, range and meaning.
struct AbilityBinding {
    Buttons buttons;
    InputDirection direction = InputDirection::Any;
    Stance stance = Stance::Any;
    PressMode press = PressMode::Tap;
    double chargeSeconds = 0.6;
    double cost = 0;
    bool commits = false;

    bool operator==(const AbilityBinding&) const = default;
};

} // namespace ledgehound
