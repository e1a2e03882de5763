#include <ledgehound/app/play/menus/menu_keys.hpp>

namespace ledgehound {

std::optional<MenuKey> menuKeyOf(SDL_Scancode key) {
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

std::optional<MenuKey> menuKeyOf(PadInput input) {
    switch (input) {
    case PadInput::Up:
    case PadInput::TiltUp: return MenuKey::Up;
    case PadInput::Down:
    case PadInput::TiltDown: return MenuKey::Down;
    case PadInput::Left:
    case PadInput::TiltLeft: return MenuKey::Left;
    case PadInput::Right:
    case PadInput::TiltRight: return MenuKey::Right;
    case PadInput::South: return MenuKey::Confirm;
    case PadInput::East: return MenuKey::Back;
    case PadInput::Start: return MenuKey::Close;
    default: return std::nullopt;
    }
}

} // namespace ledgehound
