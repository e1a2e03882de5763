#include <ledgehound/app/input/keyboard.hpp>

#include <SDL_events.h>

namespace ledgehound {

void Keyboard::handle(const SDL_Event& event) {
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        heldKeys_.clear();
        pressBuffer_ = {};
    }
    if ((event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) || event.key.repeat != 0) return;
    if (event.type == SDL_KEYDOWN)
        heldKeys_.insert(event.key.keysym.scancode);
    else
        heldKeys_.erase(event.key.keysym.scancode);
    Buttons buttons;
    for (const SDL_Scancode key : heldKeys_)
        if (const auto button = bindings_.findButton(key)) buttons.set(*button);
    pressBuffer_.setHeld(buttons);
}

} // namespace ledgehound
