#include <ledgehound/app/input/gamepads.hpp>

#include <SDL.h>

#include <bit>
#include <cmath>

namespace ledgehound {
namespace {

static_assert(static_cast<int>(GamepadInput::Right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);

constexpr double horizontalDeadZone = 0.3;
/// Wider, so that a slight tilt while running neither drops through a platform nor grabs a ladder.
constexpr double verticalDeadZone = 0.6;
constexpr double triggerDeadZone = 0.3;
/// An axis is released this much below its press threshold, so that jitter counts as one press.
constexpr double axisHysteresis = 0.08;
constexpr double fullTiltThreshold = 0.8;

GamepadFamily detectGamepadFamily(SDL_GameController* device) {
    switch (SDL_GameControllerGetType(device)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return GamepadFamily::PlayStation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return GamepadFamily::Nintendo;
    default: return GamepadFamily::Xbox;
    }
}

} // namespace

void Gamepads::Gamepad::setAxis(SDL_GameControllerAxis axis, double value) {
    const auto lean = [&](GamepadInput input, double amount, double deadZone) {
        down.set(input, amount > deadZone - (down.has(input) ? axisHysteresis : 0));
    };
    switch (axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
        stick.x = value;
        lean(GamepadInput::StickLeft, -value, horizontalDeadZone);
        lean(GamepadInput::StickRight, value, horizontalDeadZone);
        break;
    case SDL_CONTROLLER_AXIS_LEFTY:
        stick.y = -value;
        lean(GamepadInput::StickUp, -value, verticalDeadZone);
        lean(GamepadInput::StickDown, value, verticalDeadZone);
        break;
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT: lean(GamepadInput::LeftTrigger, value, triggerDeadZone); break;
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: lean(GamepadInput::RightTrigger, value, triggerDeadZone); break;
    default: break;
    }
}

Gamepads::Gamepads() {
    // Jump is then in the same position on every brand of controller.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    initialized_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

Gamepads::~Gamepads() {
    pads_.clear();
    if (initialized_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::optional<GamepadInput> Gamepads::handle(const SDL_Event& event) {
    const EnumSet<GamepadInput> before = down();
    Gamepad* used = nullptr;
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED: openDevice(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: pads_.erase(event.cdevice.which); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        used = find(event.cbutton.which);
        if (used != nullptr && event.cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
            used->down.set(static_cast<GamepadInput>(event.cbutton.button), event.type == SDL_CONTROLLERBUTTONDOWN);
        break;
    case SDL_CONTROLLERAXISMOTION:
        used = find(event.caxis.which);
        if (used != nullptr)
            used->setAxis(static_cast<SDL_GameControllerAxis>(event.caxis.axis),
                          event.caxis.value / double{SDL_JOYSTICK_AXIS_MAX});
        break;
    case SDL_WINDOWEVENT:
        if (event.window.event != SDL_WINDOWEVENT_FOCUS_LOST) break;
        for (auto& [id, pad] : pads_) pad = {.device = pad.device};
        pressBuffer_ = {};
        break;
    default: return std::nullopt;
    }

    const EnumSet<GamepadInput> now = down();
    Buttons buttons;
    for (const Button button : allButtons)
        buttons.set(button, std::ranges::any_of(bindings_.inputsFor(button),
                                                [&](GamepadInput input) { return now.has(input); }));
    pressBuffer_.setHeld(buttons);

    const EnumSet<GamepadInput> pressed = now.without(before);
    if (used == nullptr || pressed.empty()) return std::nullopt;
    lastUsedFamily_ = detectGamepadFamily(used->device.get());
    return static_cast<GamepadInput>(std::countr_zero(pressed.bits()));
}

EnumSet<GamepadInput> Gamepads::down() const {
    EnumSet<GamepadInput> all;
    for (const auto& [id, pad] : pads_) all = all | pad.down;
    return all;
}

Gamepads::StickTilt Gamepads::stickTilt() const {
    for (const auto& [id, pad] : pads_)
        if (pad.down.has(GamepadInput::StickLeft) || pad.down.has(GamepadInput::StickRight))
            return std::hypot(pad.stick.x, pad.stick.y) >= fullTiltThreshold ? StickTilt::Full : StickTilt::Partial;
    return StickTilt::None;
}

void Gamepads::openDevice(int deviceIndex) {
    SDL_GameController* const device = SDL_GameControllerOpen(deviceIndex);
    if (device == nullptr) return;
    pads_[SDL_JoystickGetDeviceInstanceID(deviceIndex)] = {.device = {device, SDL_GameControllerClose}};
    lastUsedFamily_ = detectGamepadFamily(device);
}

Gamepads::Gamepad* Gamepads::find(SDL_JoystickID id) {
    const auto found = pads_.find(id);
    return found == pads_.end() ? nullptr : &found->second;
}

} // namespace ledgehound
