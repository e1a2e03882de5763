#pragma once

#include <ledgehound/defs/actor/buttons.hpp>

#include <SDL_scancode.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace ledgehound {

/// A controller's inputs. The face buttons are named by position. Up to Right, the order is SDL's.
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

inline constexpr std::array allButtons{Button::Left,     Button::Right, Button::Up,   Button::Down,
                                       Button::Run,      Button::Jump,  Button::Dash, Button::Attack,
                                       Button::Interact, Button::Parry, Button::Cast, Button::Heal};
static_assert(allButtons.size() == enumNames<Button>.size());

/// The inputs of one device that are bound to each button.
template <class Input> struct DeviceBindings {
    /// Indexed by Button. Prompts show the first input of each.
    std::array<std::vector<Input>, allButtons.size()> inputs;

    bool operator==(const DeviceBindings&) const = default;
    std::vector<Input>& inputsFor(Button button) { return inputs[static_cast<std::size_t>(button)]; }
    const std::vector<Input>& inputsFor(Button button) const { return inputs[static_cast<std::size_t>(button)]; }

    std::optional<Button> findButton(Input input) const {
        for (const Button button : allButtons)
            if (std::ranges::count(inputsFor(button), input) > 0) return button;
        return std::nullopt;
    }

    /// Replaces the button's first input with `input`. A button that had `input` gets the replaced one, so that no
    /// input is bound twice and no button is left unbound.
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

/// False for reserved inputs, such as Esc and Start.
bool isBindable(SDL_Scancode key);
bool isBindable(GamepadInput input);

} // namespace ledgehound
