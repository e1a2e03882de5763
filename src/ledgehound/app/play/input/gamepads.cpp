#include <ledgehound/app/play/input/gamepads.hpp>

#include <SDL.h>

#include <bit>
#include <cmath>

namespace ledgehound {
namespace {

static_assert(static_cast<int>(PadInput::Right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);

constexpr double sidewaysDeadZone = 0.3;
/// Wider, so that a thumb that strays while running neither drops through a platform nor grabs a ladder.
constexpr double uprightDeadZone = 0.6;
constexpr double triggerDeadZone = 0.3;
/// What is held lets go this much later than it took hold, so that a trembling axis is one press.
constexpr double slack = 0.08;
constexpr double fullTilt = 0.8;

PadFamily familyOf(SDL_GameController* device) {
    switch (SDL_GameControllerGetType(device)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PadFamily::PlayStation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return PadFamily::Nintendo;
    default: return PadFamily::Xbox;
    }
}

} // namespace

void Gamepads::Pad::move(SDL_GameControllerAxis axis, double value) {
    const auto lean = [&](PadInput input, double amount, double deadZone) {
        down.set(input, amount > deadZone - (down.has(input) ? slack : 0));
    };
    switch (axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
        stick.x = value;
        lean(PadInput::TiltLeft, -value, sidewaysDeadZone);
        lean(PadInput::TiltRight, value, sidewaysDeadZone);
        break;
    case SDL_CONTROLLER_AXIS_LEFTY:
        stick.y = -value;
        lean(PadInput::TiltUp, -value, uprightDeadZone);
        lean(PadInput::TiltDown, value, uprightDeadZone);
        break;
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT: lean(PadInput::LeftTrigger, value, triggerDeadZone); break;
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: lean(PadInput::RightTrigger, value, triggerDeadZone); break;
    default: break;
    }
}

Gamepads::Gamepads() {
    // Jump is then under the same thumb on every make.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    ready_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

Gamepads::~Gamepads() {
    pads_.clear();
    if (ready_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::optional<PadInput> Gamepads::handle(const SDL_Event& event) {
    const EnumSet<PadInput> before = down();
    Pad* used = nullptr;
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED: plug(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: pads_.erase(event.cdevice.which); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        used = find(event.cbutton.which);
        if (used != nullptr && event.cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
            used->down.set(static_cast<PadInput>(event.cbutton.button), event.type == SDL_CONTROLLERBUTTONDOWN);
        break;
    case SDL_CONTROLLERAXISMOTION:
        used = find(event.caxis.which);
        if (used != nullptr)
            used->move(static_cast<SDL_GameControllerAxis>(event.caxis.axis),
                       event.caxis.value / double{SDL_JOYSTICK_AXIS_MAX});
        break;
    case SDL_WINDOWEVENT:
        if (event.window.event != SDL_WINDOWEVENT_FOCUS_LOST) break;
        for (auto& [id, pad] : pads_) pad = {.device = pad.device};
        latch_ = {};
        break;
    default: return std::nullopt;
    }

    const EnumSet<PadInput> now = down();
    Buttons buttons;
    for (const Button button : everyButton)
        buttons.set(button, std::ranges::any_of(bindings_.of(button), [&](PadInput input) { return now.has(input); }));
    latch_.hold(buttons);

    const EnumSet<PadInput> pressed = now.without(before);
    if (used == nullptr || pressed.empty()) return std::nullopt;
    family_ = familyOf(used->device.get());
    return static_cast<PadInput>(std::countr_zero(pressed.bits()));
}

EnumSet<PadInput> Gamepads::down() const {
    EnumSet<PadInput> all;
    for (const auto& [id, pad] : pads_) all = all | pad.down;
    return all;
}

Gamepads::Tilt Gamepads::tilt() const {
    for (const auto& [id, pad] : pads_)
        if (pad.down.has(PadInput::TiltLeft) || pad.down.has(PadInput::TiltRight))
            return std::hypot(pad.stick.x, pad.stick.y) >= fullTilt ? Tilt::Full : Tilt::Partial;
    return Tilt::None;
}

void Gamepads::plug(int deviceIndex) {
    SDL_GameController* const device = SDL_GameControllerOpen(deviceIndex);
    if (device == nullptr) return;
    pads_[SDL_JoystickGetDeviceInstanceID(deviceIndex)] = {.device = {device, SDL_GameControllerClose}};
    family_ = familyOf(device);
}

Gamepads::Pad* Gamepads::find(SDL_JoystickID id) {
    const auto found = pads_.find(id);
    return found == pads_.end() ? nullptr : &found->second;
}

} // namespace ledgehound
