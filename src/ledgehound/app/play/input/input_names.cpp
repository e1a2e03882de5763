#include <ledgehound/app/play/input/input_names.hpp>

#include <SDL_keyboard.h>

namespace ledgehound {

std::string legendOf(SDL_Scancode key) {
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

std::string legendOf(PadInput input, PadFamily family) {
    const auto byFamily = [family](const char* xbox, const char* playStation, const char* nintendo) {
        return std::array{xbox, playStation, nintendo}[static_cast<std::size_t>(family)];
    };
    switch (input) {
    case PadInput::South: return byFamily("A", "Cross", "B");
    case PadInput::East: return byFamily("B", "Circle", "A");
    case PadInput::West: return byFamily("X", "Square", "Y");
    case PadInput::North: return byFamily("Y", "Triangle", "X");
    case PadInput::Back: return byFamily("View", "Share", "−");
    case PadInput::Guide: return byFamily("Guide", "PS", "Home");
    case PadInput::Start: return byFamily("Menu", "Options", "+");
    case PadInput::LeftStick: return byFamily("LS", "L3", "L stick");
    case PadInput::RightStick: return byFamily("RS", "R3", "R stick");
    case PadInput::LeftShoulder: return byFamily("LB", "L1", "L");
    case PadInput::RightShoulder: return byFamily("RB", "R1", "R");
    case PadInput::LeftTrigger: return byFamily("LT", "L2", "ZL");
    case PadInput::RightTrigger: return byFamily("RT", "R2", "ZR");
    case PadInput::Up: return "↑";
    case PadInput::Down: return "↓";
    case PadInput::Left: return "←";
    case PadInput::Right: return "→";
    case PadInput::TiltUp: return "Stick ↑";
    case PadInput::TiltDown: return "Stick ↓";
    case PadInput::TiltLeft: return "Stick ←";
    case PadInput::TiltRight: return "Stick →";
    }
    return {};
}

} // namespace ledgehound
