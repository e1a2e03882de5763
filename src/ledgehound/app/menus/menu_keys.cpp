#include <ledgehound/app/menus/menu_keys.hpp>

namespace ledgehound {

std::optional<MenuNavAction> toMenuNavAction(SDL_Scancode key) {
    switch (key) {
    case SDL_SCANCODE_UP:
    case SDL_SCANCODE_W: return MenuNavAction::Up;
    case SDL_SCANCODE_DOWN:
    case SDL_SCANCODE_S: return MenuNavAction::Down;
    case SDL_SCANCODE_LEFT:
    case SDL_SCANCODE_A: return MenuNavAction::Left;
    case SDL_SCANCODE_RIGHT:
    case SDL_SCANCODE_D: return MenuNavAction::Right;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
    case SDL_SCANCODE_SPACE: return MenuNavAction::Confirm;
    case SDL_SCANCODE_ESCAPE:
    case SDL_SCANCODE_BACKSPACE: return MenuNavAction::Back;
    default: return std::nullopt;
    }
}

std::optional<MenuNavAction> toMenuNavAction(GamepadInput input) {
    switch (input) {
    case GamepadInput::Up:
    case GamepadInput::StickUp: return MenuNavAction::Up;
    case GamepadInput::Down:
    case GamepadInput::StickDown: return MenuNavAction::Down;
    case GamepadInput::Left:
    case GamepadInput::StickLeft: return MenuNavAction::Left;
    case GamepadInput::Right:
    case GamepadInput::StickRight: return MenuNavAction::Right;
    case GamepadInput::South: return MenuNavAction::Confirm;
    case GamepadInput::East: return MenuNavAction::Back;
    case GamepadInput::Start: return MenuNavAction::Close;
    default: return std::nullopt;
    }
}

} // namespace ledgehound
