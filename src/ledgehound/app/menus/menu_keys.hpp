#pragma once

#include <ledgehound/app/input/bindings.hpp>

/// The menu controls. They cannot be rebound, so that no binding can lock the user out of the menu.
namespace ledgehound {

enum class MenuKey : std::uint8_t { Up, Down, Left, Right, Confirm, Back, Close };

std::optional<MenuKey> toMenuKey(SDL_Scancode key);
std::optional<MenuKey> toMenuKey(GamepadInput input);
inline bool isRepeatableMenuKey(MenuKey key) { return key <= MenuKey::Right; }

} // namespace ledgehound
