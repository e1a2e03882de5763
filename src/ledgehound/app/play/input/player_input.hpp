#pragma once

#include <ledgehound/app/play/input/gamepads.hpp>
#include <ledgehound/app/play/keyboard.hpp>
#include <ledgehound/view/presentation.hpp>

namespace ledgehound {

/// How a person has set up the controls.
struct ControlScheme {
    KeyBindings keys = defaultKeys();
    PadBindings pad = defaultPad();
    /// Keys and the d-pad run without the run button.
    bool alwaysRun = true;

    bool operator==(const ControlScheme&) const = default;
};

/// The keyboard and the controllers together.
class PlayerInput {
public:
    void use(const ControlScheme& scheme);
    /// Returns what the event has pressed on a controller, if anything.
    std::optional<PadInput> handle(const SDL_Event& event);
    /// The buttons for the next tick. None unless a person holds one, so a script or a replay runs as it is.
    Buttons take();
    /// How many ticks must run before every press has been seen.
    int ticksWanted() const { return std::max(keyboard_.ticksWanted(), gamepads_.ticksWanted()); }
    /// Call on leaving a menu: the press that closed it does not also jump.
    void forgetPresses();

    Prompts prompts() const;
    /// Whether a controller was used last.
    bool onController() const { return onController_ && gamepads_.any(); }
    const Gamepads& gamepads() const { return gamepads_; }

private:
    ControlScheme scheme_;
    Keyboard keyboard_;
    Gamepads gamepads_;
    /// They count again once they have been let go.
    Buttons muted_;
    bool onController_ = false;
};

} // namespace ledgehound
