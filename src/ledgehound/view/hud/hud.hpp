#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/hud/label_renderer.hpp>
#include <ledgehound/view/hud/player_status_hud.hpp>

namespace ledgehound {

/// All that is written on the screen. It keeps the simulation's time, so a replay shows it as it was.
class Hud {
public:
    /// The room's signs, which go behind the actors. With a `reader`, each shows only when that place is near.
    void drawSigns(const DrawContext& screen, std::span<const SignDef> signs, std::optional<Vec2> reader = {});
    /// The player's health and purse, the room's name and the controls. A `notice` is shown at the top.
    void draw(const DrawContext& screen, const Simulation& simulation, const std::string& notice);
    /// By the name that an exit knows the room by. An exit to another is labelled after that name.
    void setRoomTitles(std::map<std::string, std::string> titles) { roomTitles_ = std::move(titles); }
    void setControlsVisible(bool shown) { controlsVisible_ = shown; }
    void setPrompts(const ButtonPrompts& prompts) { labels_.setPrompts(prompts); }
    void setAccessibility(AccessibilityOptions accessibility) { playerStatus_.setAccessibility(accessibility); }

private:
    void drawRoomTitle(const DrawContext& screen, const Simulation& simulation);
    /// Names the exits, and says what interact would do.
    void drawInteractPrompts(const DrawContext& screen, const Simulation& simulation);
    void drawControlHints(const DrawContext& screen);

    std::map<std::string, std::string> roomTitles_;
    bool controlsVisible_ = true;
    std::optional<Tick> lastDrawTick_;
    /// For how long the player has held any button.
    double secondsPlayed_ = 0;
    LabelRenderer labels_;
    PlayerStatusHud playerStatus_;
};

} // namespace ledgehound
