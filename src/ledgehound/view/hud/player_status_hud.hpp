#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/accessibility_options.hpp>
#include <ledgehound/view/hud/label_renderer.hpp>

namespace ledgehound {

/// The top left corner of the HUD: the player's hearts, its purse, and what is acting on it.
class PlayerStatusHud {
public:
    /// `elapsed` is the time since the last call, or nothing if the run has jumped.
    void draw(const DrawContext& screen, LabelRenderer& labels, const Simulation& simulation,
              std::optional<double> elapsed);
    void setAccessibility(AccessibilityOptions accessibility) { accessibility_ = accessibility; }

private:
    void drawHealth(const DrawContext& screen, LabelRenderer& labels, const Simulation& simulation);
    void drawCoinsAndScore(const DrawContext& screen, LabelRenderer& labels, const PlayerProgress& playerProgress);
    void drawStatusTimers(const DrawContext& screen, LabelRenderer& labels, const Simulation& simulation);

    AccessibilityOptions accessibility_;
    /// They run after the real ones.
    double displayedCoins_ = 0;
    double displayedPoints_ = 0;
    double hp_ = 0;
    double hpBeforeLoss_ = 0;
    Tick hpLostAt_ = distantPastTick;
    /// When the invulnerability that an item gave began and ends.
    Tick invulnerableSince_ = distantPastTick;
    Tick invulnerableUntil_ = distantPastTick;
    /// By quarters filled and pixels across.
    TextureCache<std::pair<int, int>> heartTextures_{64};
    TextureCache<int> coinTextures_{8};
};

} // namespace ledgehound
