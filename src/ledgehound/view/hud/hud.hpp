#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/hud/label_renderer.hpp>
#include <ledgehound/view/hud/player_status_hud.hpp>

namespace ledgehound {

/// Draws the in-game text and status. It uses simulation time, so it looks the same in a replay.
class Hud {
public:
    /// Draw signs before the actors. With a `reader` position, only the signs near it are shown.
    void drawSigns(const DrawContext& screen, std::span<const SignDef> signs, std::optional<Vec2> reader = {});
    /// Draws the player's health and coins, the room's name and the controls. A `notice` is shown at the top.
    void draw(const DrawContext& screen, const Simulation& simulation, const std::string& notice);
    /// Keyed by an exit's `to`. An exit with no entry gets a title made from that path.
    void setRoomTitles(std::map<std::string, std::string> titles) { roomTitles_ = std::move(titles); }
    void setControlHintsVisible(bool shown) { controlHintsVisible_ = shown; }
    void setPrompts(const ButtonPrompts& prompts) { labelRenderer_.setPrompts(prompts); }
    void setAccessibility(AccessibilityOptions accessibility) { playerStatus_.setAccessibility(accessibility); }

private:
    void drawRoomTitle(const DrawContext& screen, const Simulation& simulation);
    /// Labels the exits and the shade, and shows what the interact button would do.
    void drawInteractPrompts(const DrawContext& screen, const Simulation& simulation);
    void drawControlHints(const DrawContext& screen, const Simulation& simulation);

    std::map<std::string, std::string> roomTitles_;
    bool controlHintsVisible_ = true;
    std::optional<Tick> lastDrawTick_;
    /// For how long the player has held any button.
    double totalSecondsAnyButtonHeld_ = 0;
    std::vector<std::string> lastHeroMoveHints_;
    LabelRenderer labelRenderer_;
    PlayerStatusHud playerStatus_;
};

} // namespace ledgehound
