#pragma once

#include <ledgehound/app/menus/menu_controller.hpp>
#include <ledgehound/view/hud/menu_renderer.hpp>

namespace ledgehound {

/// What stands between a person and the run: the controls, the menus, and the settings that those change.
class Frontend {
public:
    /// `window` must outlive it.
    Frontend(Window& window, SettingsFile file);
    /// Remembers the settings.
    ~Frontend();
    Frontend(const Frontend&) = delete;
    Frontend& operator=(const Frontend&) = delete;

    /// Give it every event that the overlay leaves. True if it asks for the pause menu.
    bool handle(const SDL_Event& event);
    /// Call once a frame, after the events.
    void update(double seconds);
    /// Draws the menu if one is open, and else the proclamation over `viewport`.
    void draw(const std::optional<Banner>& banner, const Box& viewport);

    /// For a menu that has opened unasked: a jump that was meant for the game must not choose in it.
    void ignoreInputBriefly() { ignoreInputSeconds_ = 0.6; }

    const UserSettings& settings() const { return settings_; }
    PlayerInput& input() { return input_; }
    MenuController& menus() { return menus_; }

private:
    void handleMenuInput(const SDL_Event& event, std::optional<GamepadInput> pressed);
    void repeatHeldInput(double seconds);
    Vec2 toMenuCoordinates(int x, int y) const;
    void saveSettings();

    Window& window_;
    SettingsFile file_;
    UserSettings settings_;
    PlayerInput input_;
    MenuController menus_;
    MenuRenderer menuRenderer_;
    bool menuWasOpen_ = false;
    /// In seconds.
    double ignoreInputSeconds_ = 0;
    /// What the window was last asked for.
    bool fullScreen_ = false;
    /// A controller does not repeat by itself, as a keyboard does.
    std::optional<GamepadInput> heldGamepadInput_;
    double secondsUntilRepeat_ = 0;
};

} // namespace ledgehound
