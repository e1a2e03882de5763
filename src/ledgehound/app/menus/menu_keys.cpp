#include <ledgehound/app/menus/menu_keys.hpp>

namespace ledgehound {

std::optional<MenuKey> toMenuKey(SDL_Scancode key) {
    switch (key) {
    case SDL_SCANCODE_UP:
    case SDL_SCANCODE_W: return MenuKey::Up;
    case SDL_SCANCODE_DOWN:
    case SDL_SCANCODE_S: return MenuKey::Down;
    case SDL_SCANCODE_LEFT:
    case SDL_SCANCODE_A: return MenuKey::Left;
    case SDL_SCANCODE_RIGHT:
    case SDL_SCANCODE_D: return MenuKey::Right;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
    case SDL_SCANCODE_SPACE: return MenuKey::Confirm;
    case SDL_SCANCODE_ESCAPE:
    case SDL_SCANCODE_BACKSPACE: return MenuKey::Back;
    default: return std::nullopt;
    }
}

std::optional<MenuKey> toMenuKey(GamepadInput input) {
    switch (input) {
    case GamepadInput::Up:
    case GamepadInput::StickUp: return MenuKey::Up;
    case GamepadInput::Down:
    case GamepadInput::StickDown: return MenuKey::Down;
    case GamepadInput::Left:
    case GamepadInput::StickLeft: return MenuKey::Left;
    case GamepadInput::Right:
    case GamepadInput::StickRight: return MenuKey::Right;
    case GamepadInput::South: return MenuKey::Confirm;
    case GamepadInput::East: return MenuKey::Back;
    case GamepadInput::Start: return MenuKey::Close;
    default: return std::nullopt;
    }
}

} // namespace ledgehound
