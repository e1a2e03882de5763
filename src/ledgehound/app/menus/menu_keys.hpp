#pragma once

#include <ledgehound/app/input/bindings.hpp>

/// The menu controls. They cannot be rebound, so that no binding can lock the user out of the menu.
namespace ledgehound {

enum class MenuNavAction : std::uint8_t { Up, Down, Left, Right, Confirm, Back, Close };

std::optional<MenuNavAction> toMenuNavAction(SDL_Scancode key);
std::optional<MenuNavAction> toMenuNavAction(GamepadInput input);
inline bool isRepeatableMenuNavAction(MenuNavAction key) { return key <= MenuNavAction::Right; }

} // namespace ledgehound
