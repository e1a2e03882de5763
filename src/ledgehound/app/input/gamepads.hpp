#pragma once

#include <ledgehound/app/input/button_press_buffer.hpp>
#include <ledgehound/app/input/input_names.hpp>
#include <ledgehound/core/vec2.hpp>

#include <SDL_gamecontroller.h>

#include <map>
#include <memory>

union SDL_Event;

namespace ledgehound {

/// Combines all controllers, including those plugged in later. If SDL has no controller support, there are none.
class Gamepads {
public:
    enum class StickTilt : std::uint8_t { None, Partial, Full };

    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    void bind(GamepadBindings bindings) { bindings_ = std::move(bindings); }
    /// Returns what the event has pressed, if anything. Unplugging, or losing the focus, releases what was held.
    std::optional<GamepadInput> handle(const SDL_Event& event);
    /// These are as in ButtonPressBuffer.
    Buttons takeTickButtons() { return pressBuffer_.takeTickButtons(); }
    int ticksToConsumePresses() const { return pressBuffer_.ticksToConsumePresses(); }

    bool anyConnected() const { return !pads_.empty(); }
    EnumSet<GamepadInput> down() const;
    /// None unless the stick is tilted sideways.
    StickTilt stickTilt() const;
    /// Of the one that was last pressed or plugged in.
    GamepadFamily family() const { return lastUsedFamily_; }

private:
    struct Gamepad {
        std::shared_ptr<SDL_GameController> device;
        EnumSet<GamepadInput> down;
        /// From -1 to 1, with y upward.
        Vec2 stick;

        void setAxis(SDL_GameControllerAxis axis, double value);
    };

    void openDevice(int deviceIndex);
    Gamepad* find(SDL_JoystickID id);

    bool initialized_ = false;
    std::map<SDL_JoystickID, Gamepad> pads_;
    GamepadBindings bindings_ = defaultGamepadBindings();
    ButtonPressBuffer pressBuffer_;
    GamepadFamily lastUsedFamily_ = GamepadFamily::Xbox;
};

} // namespace ledgehound
