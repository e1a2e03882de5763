#pragma once

#include <ledgehound/core/vec2.hpp>
#include <ledgehound/defs/ids.hpp>
#include <ledgehound/sim/buttons.hpp>

#include <array>
#include <string>

/// What the window tells the picture and the sound, and what they tell one another.
namespace ledgehound {

/// Switches for those whom motion or flashes trouble. With either off, all that they meant is still shown.
struct AccessibilityOptions {
    bool shake = true;
    bool flashes = true;

    bool operator==(const AccessibilityOptions&) const = default;
};

/// Each from 0 to 1.
struct VolumeSettings {
    double master = 0.8;
    double music = 0.7;
    double effects = 1;

    bool operator==(const VolumeSettings&) const = default;
};

/// What to press, on the device that was last used.
struct ButtonPrompts {
    /// By Button.
    std::array<std::string, enumNames<Button>.size()> buttons{"←", "→", "↑", "↓", "Shift", "Space", "C", "X", "E"};
    std::string pause = "Esc";
    bool controller = false;
    /// Nothing need be held to run.
    bool alwaysRuns = false;

    bool operator==(const ButtonPrompts&) const = default;
    const std::string& labelFor(Button button) const { return buttons[static_cast<std::size_t>(button)]; }
};

/// A frame of an animation has begun that carries a name. It plays the sound, and shows the effect, of that name.
struct AnimationEvent {
    std::string name;
    ActorId actor;
    /// The actor's feet.
    Vec2 at;
    Facing facing = Facing::Right;
};

} // namespace ledgehound
