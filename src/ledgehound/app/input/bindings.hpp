#pragma once

#include <ledgehound/sim/buttons.hpp>

#include <SDL_scancode.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace ledgehound {

/// What can be pressed on a controller. The face buttons go by their places. Up to Right, the order is SDL's.
enum class GamepadInput : std::uint8_t {
    South,
    East,
    West,
    North,
    Back,
    Guide,
    Start,
    LeftStickClick,
    RightStickClick,
    LeftShoulder,
    RightShoulder,
    Up,
    Down,
    Left,
    Right,
    LeftTrigger,
    RightTrigger,
    StickUp,
    StickDown,
    StickLeft,
    StickRight
};
constexpr auto enumValueNames(GamepadInput) {
    return names("south", "east", "west", "north", "back", "guide", "start", "left_stick", "right_stick",
                 "left_shoulder", "right_shoulder", "up", "down", "left", "right", "left_trigger", "right_trigger",
                 "tilt_up", "tilt_down", "tilt_left", "tilt_right");
}

inline constexpr std::array allButtons{Button::Left, Button::Right, Button::Up,     Button::Down,    Button::Run,
                                       Button::Jump, Button::Dash,  Button::Attack, Button::Interact};
static_assert(allButtons.size() == enumNames<Button>.size());

/// Which inputs of one device work each button.
template <class Input> struct DeviceBindings {
    /// By Button. The first of each is the one that prompts show.
    std::array<std::vector<Input>, allButtons.size()> inputs;

    bool operator==(const DeviceBindings&) const = default;
    std::vector<Input>& inputsFor(Button button) { return inputs[static_cast<std::size_t>(button)]; }
    const std::vector<Input>& inputsFor(Button button) const { return inputs[static_cast<std::size_t>(button)]; }

    std::optional<Button> findButton(Input input) const {
        for (const Button button : allButtons)
            if (std::ranges::count(inputsFor(button), input) > 0) return button;
        return std::nullopt;
    }

    /// Puts `input` in the place of the button's first. Whichever had it gets that one in exchange, so that no input
    /// works two buttons and no button is left without one.
    void rebind(Button button, Input input) {
        Input& first = inputsFor(button).front();
        for (std::vector<Input>& others : inputs)
            if (const auto found = std::ranges::find(others, input); found != others.end())
                return std::swap(*found, first);
        first = input;
    }
};

using KeyBindings = DeviceBindings<SDL_Scancode>;
using GamepadBindings = DeviceBindings<GamepadInput>;

KeyBindings defaultKeyBindings();
GamepadBindings defaultGamepadBindings();

/// False for what the window keeps for itself, such as Esc and Start.
bool isBindable(SDL_Scancode key);
bool isBindable(GamepadInput input);

} // namespace ledgehound
