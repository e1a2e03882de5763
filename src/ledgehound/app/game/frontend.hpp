#pragma once

#include <ledgehound/app/menus/menu_controller.hpp>
#include <ledgehound/view/hud/menu_renderer.hpp>

namespace ledgehound {

/// The player's input, the menus, and the settings that the menus change.
class GameFrontend {
public:
    /// `window` must outlive it.
    GameFrontend(Window& window, SettingsFile file);
    /// Saves the settings.
    ~GameFrontend();
    GameFrontend(const GameFrontend&) = delete;
    GameFrontend& operator=(const GameFrontend&) = delete;

    /// Pass every event that the overlay does not consume. True if the event asks for the pause menu.
    bool handle(const SDL_Event& event);
    /// Call once a frame, after the events.
    void update(double seconds);
    /// Draws the menu if one is open, or else the banner over `viewport`.
    void draw(const std::optional<Banner>& banner, const Box& viewport);

    /// For a menu that opens by itself: a jump that was meant for the game must not select an entry.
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
    SettingsFile settingsFile_;
    UserSettings settings_;
    PlayerInput input_;
    MenuController menus_;
    std::unique_ptr<MenuRenderer> menuRenderer_;
    bool menuWasOpen_ = false;
    double ignoreInputSeconds_ = 0;
    /// The mode that was last requested from the window.
    bool requestedFullScreen_ = false;
    /// A controller does not repeat by itself, as a keyboard does.
    std::optional<GamepadInput> heldGamepadInput_;
    double secondsUntilRepeat_ = 0;
};

} // namespace ledgehound
