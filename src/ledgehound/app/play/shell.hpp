#pragma once

#include <ledgehound/app/play/menus/menus.hpp>
#include <ledgehound/view/menu_painter.hpp>

namespace ledgehound {

/// What stands between a person and the run: the controls, the menus, and the settings that those change.
class Shell {
public:
    /// `window` must outlive it.
    Shell(Window& window, SettingsFile file);
    /// Remembers the settings.
    ~Shell();
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;

    /// Give it every event that the overlay leaves. True if it asks for the pause menu.
    bool handle(const SDL_Event& event);
    /// Call once a frame, after the events.
    void update(double seconds);
    /// Draws the menu if one is open, and else the proclamation over `stage`.
    void draw(const std::optional<Proclamation>& proclamation, const Box& stage);

    /// For a menu that has opened unasked: a jump that was meant for the game must not choose in it.
    void ignoreStrayPresses() { deafFor_ = 0.6; }

    const UserSettings& settings() const { return settings_; }
    PlayerInput& input() { return input_; }
    Menus& menus() { return menus_; }

private:
    void workMenu(const SDL_Event& event, std::optional<PadInput> pressed);
    void repeatHeld(double seconds);
    Vec2 menuPoint(int x, int y) const;
    void remember();

    Window& window_;
    SettingsFile file_;
    UserSettings settings_;
    PlayerInput input_;
    Menus menus_;
    MenuPainter painter_;
    bool menuWasOpen_ = false;
    /// In seconds.
    double deafFor_ = 0;
    /// What the window was last asked for.
    bool fullScreen_ = false;
    /// A controller does not repeat by itself, as a keyboard does.
    std::optional<PadInput> held_;
    double repeatIn_ = 0;
};

} // namespace ledgehound
