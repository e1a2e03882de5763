#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/accessibility_options.hpp>
#include <ledgehound/view/hud/label_renderer.hpp>

namespace ledgehound {

/// The top left corner of the HUD: the player's hearts, meter, coins and active effects.
class PlayerStatusHud {
public:
    /// `elapsed` is the time since the last call, or empty after a jump in time such as a rewind.
    void draw(const DrawContext& screen, LabelRenderer& labels, const Simulation& simulation,
              std::optional<double> elapsed);
    void setAccessibility(AccessibilityOptions accessibility) { accessibility_ = accessibility; }

private:
    void drawHealth(const DrawContext& screen, LabelRenderer& labels, const Simulation& simulation);
    static void drawMeter(const DrawContext& screen, const Simulation& simulation);
    void drawCoinsAndScore(const DrawContext& screen, LabelRenderer& labels, const Simulation& simulation);
    void drawStatusTimers(const DrawContext& screen, LabelRenderer& labels, const Simulation& simulation);

    AccessibilityOptions accessibility_;
    /// The displayed values, which catch up with the real ones gradually.
    double displayedCoins_ = 0;
    double displayedPoints_ = 0;
    double lastSeenHp_ = 0;
    double hpBeforeLoss_ = 0;
    Tick hpLostTick_ = distantPastTick;
    /// The start and end of invulnerability from an item.
    Tick itemInvulnerabilityStartTick_ = distantPastTick;
    Tick itemInvulnerabilityEndTick_ = distantPastTick;
    /// Keyed by the number of filled quarters and the width in pixels.
    TextureCache<std::pair<int, int>> heartTextures_{64};
    TextureCache<int> coinTextures_{8};
};

} // namespace ledgehound
