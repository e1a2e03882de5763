#pragma once

#include <ledgehound/app/input/bindings.hpp>

#include <string>

/// What is printed on a key or a controller's button.
namespace ledgehound {

enum class GamepadFamily : std::uint8_t { Xbox, PlayStation, Nintendo };

/// In the keyboard's present layout.
std::string inputDisplayName(SDL_Scancode key);
std::string inputDisplayName(GamepadInput input, GamepadFamily family);

} // namespace ledgehound
