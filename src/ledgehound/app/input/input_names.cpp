#include <ledgehound/app/input/input_names.hpp>

#include <SDL_keyboard.h>

namespace ledgehound {

std::string inputDisplayName(SDL_Scancode key) {
    switch (key) {
    case SDL_SCANCODE_LEFT: return "←";
    case SDL_SCANCODE_RIGHT: return "→";
    case SDL_SCANCODE_UP: return "↑";
    case SDL_SCANCODE_DOWN: return "↓";
    case SDL_SCANCODE_LSHIFT: return "Shift";
    case SDL_SCANCODE_RETURN: return "Enter";
    default: break;
    }
    const std::string printed = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    return printed.empty() ? SDL_GetScancodeName(key) : printed;
}

std::string inputDisplayName(GamepadInput input, GamepadFamily family) {
    const auto byFamily = [family](const char* xbox, const char* playStation, const char* nintendo) {
        return std::array{xbox, playStation, nintendo}[static_cast<std::size_t>(family)];
    };
    switch (input) {
    case GamepadInput::South: return byFamily("A", "Cross", "B");
    case GamepadInput::East: return byFamily("B", "Circle", "A");
    case GamepadInput::West: return byFamily("X", "Square", "Y");
    case GamepadInput::North: return byFamily("Y", "Triangle", "X");
    case GamepadInput::Back: return byFamily("View", "Share", "−");
    case GamepadInput::Guide: return byFamily("Guide", "PS", "Home");
    case GamepadInput::Start: return byFamily("Menu", "Options", "+");
    case GamepadInput::LeftStickClick: return byFamily("LS", "L3", "L stick");
    case GamepadInput::RightStickClick: return byFamily("RS", "R3", "R stick");
    case GamepadInput::LeftShoulder: return byFamily("LB", "L1", "L");
    case GamepadInput::RightShoulder: return byFamily("RB", "R1", "R");
    case GamepadInput::LeftTrigger: return byFamily("LT", "L2", "ZL");
    case GamepadInput::RightTrigger: return byFamily("RT", "R2", "ZR");
    case GamepadInput::Up: return "↑";
    case GamepadInput::Down: return "↓";
    case GamepadInput::Left: return "←";
    case GamepadInput::Right: return "→";
    case GamepadInput::StickUp: return "Stick ↑";
    case GamepadInput::StickDown: return "Stick ↓";
    case GamepadInput::StickLeft: return "Stick ←";
    case GamepadInput::StickRight: return "Stick →";
    }
    return {};
}

} // namespace ledgehound
