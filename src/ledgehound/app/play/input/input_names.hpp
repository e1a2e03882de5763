#pragma once

#include <ledgehound/app/play/input/bindings.hpp>

#include <string>

/// What is printed on a key or a controller's button.
namespace ledgehound {

enum class PadFamily : std::uint8_t { Xbox, PlayStation, Nintendo };

/// In the keyboard's present layout.
std::string legendOf(SDL_Scancode key);
std::string legendOf(PadInput input, PadFamily family);

} // namespace ledgehound
