#include <ledgehound/app/play/keyboard.hpp>

#include <SDL_events.h>

namespace ledgehound {
namespace {

constexpr auto bindings = std::to_array<std::pair<SDL_Scancode, Button>>({
    {SDL_SCANCODE_LEFT, Button::Left},
    {SDL_SCANCODE_A, Button::Left},
    {SDL_SCANCODE_RIGHT, Button::Right},
    {SDL_SCANCODE_D, Button::Right},
    {SDL_SCANCODE_UP, Button::Up},
    {SDL_SCANCODE_W, Button::Up},
    {SDL_SCANCODE_DOWN, Button::Down},
    {SDL_SCANCODE_S, Button::Down},
    {SDL_SCANCODE_LSHIFT, Button::Run},
    {SDL_SCANCODE_RSHIFT, Button::Run},
    {SDL_SCANCODE_SPACE, Button::Jump},
    {SDL_SCANCODE_Z, Button::Jump},
    {SDL_SCANCODE_X, Button::Attack},
    {SDL_SCANCODE_J, Button::Attack},
    {SDL_SCANCODE_C, Button::Dash},
    {SDL_SCANCODE_K, Button::Dash},
    {SDL_SCANCODE_E, Button::Interact},
});

} // namespace

void Keyboard::handle(const SDL_Event& event) {
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) *this = {};
    if ((event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) || event.key.repeat != 0) return;
    for (std::size_t index = 0; index < bindings.size(); ++index) {
        const auto [key, button] = bindings[index];
        if (key != event.key.keysym.scancode) continue;
        if (event.type == SDL_KEYDOWN && !down().has(button)) pressed_.set(button);
        keys_.set(index, event.type == SDL_KEYDOWN);
    }
}

Buttons Keyboard::take() {
    const Buttons pressedAgain = Buttons::fromBits(pressed_.bits() & lastTaken_.bits());
    lastTaken_ = (down() | pressed_).without(pressedAgain);
    pressed_ = pressedAgain;
    return lastTaken_;
}

Buttons Keyboard::down() const {
    Buttons buttons;
    for (std::size_t index = 0; index < bindings.size(); ++index)
        if (keys_[index]) buttons.set(bindings[index].second);
    return buttons;
}

} // namespace ledgehound
