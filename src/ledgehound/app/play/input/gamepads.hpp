#pragma once

#include <ledgehound/app/play/input/input_names.hpp>
#include <ledgehound/app/play/input/press_latch.hpp>
#include <ledgehound/core/vec2.hpp>

#include <SDL_gamecontroller.h>

#include <map>
#include <memory>

union SDL_Event;

namespace ledgehound {

/// Every controller that is plugged in, now or later, as one. Where SDL cannot reach controllers there are none.
class Gamepads {
public:
    enum class Tilt : std::uint8_t { None, Partial, Full };

    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    void bind(PadBindings bindings) { bindings_ = std::move(bindings); }
    /// Returns what the event has pressed, if anything. Unplugging, or losing the focus, releases what was held.
    std::optional<PadInput> handle(const SDL_Event& event);
    /// These are as in PressLatch.
    Buttons take() { return latch_.take(); }
    int ticksWanted() const { return latch_.ticksWanted(); }

    bool any() const { return !pads_.empty(); }
    EnumSet<PadInput> down() const;
    /// None unless it leans to a side.
    Tilt tilt() const;
    /// Of the one that was last pressed or plugged in.
    PadFamily family() const { return family_; }

private:
    struct Pad {
        std::shared_ptr<SDL_GameController> device;
        EnumSet<PadInput> down;
        /// From -1 to 1, with y upward.
        Vec2 stick;

        void move(SDL_GameControllerAxis axis, double value);
    };

    void plug(int deviceIndex);
    Pad* find(SDL_JoystickID id);

    bool ready_ = false;
    std::map<SDL_JoystickID, Pad> pads_;
    PadBindings bindings_ = defaultPad();
    PressLatch latch_;
    PadFamily family_ = PadFamily::Xbox;
};

} // namespace ledgehound
