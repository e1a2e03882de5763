#pragma once

#include <ledgehound/app/input/bindings.hpp>

/// What works a menu. It cannot be rebound, so that no binding can lock anybody out.
namespace ledgehound {

enum class MenuKey : std::uint8_t { Up, Down, Left, Right, Confirm, Back, Close };

std::optional<MenuKey> toMenuKey(SDL_Scancode key);
std::optional<MenuKey> toMenuKey(GamepadInput input);
inline bool isRepeatableMenuKey(MenuKey key) { return key <= MenuKey::Right; }

} // namespace ledgehound
