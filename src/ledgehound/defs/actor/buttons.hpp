#pragma once

#include <ledgehound/core/enum_names.hpp>

namespace ledgehound {

enum class Button : std::uint8_t { Left, Right, Up, Down, Run, Jump, Dash, Attack, Interact, Parry, Cast, Heal };
constexpr auto enumValueNames(Button) {
    return names("left", "right", "up", "down", "run", "jump", "dash", "attack", "interact", "parry", "cast", "heal");
}

/// The buttons that are held during one tick.
using Buttons = EnumSet<Button>;

} // namespace ledgehound
