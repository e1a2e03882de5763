#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/accessibility_options.hpp>
#include <ledgehound/view/hud/label_renderer.hpp>

namespace ledgehound {

/// The health of the boss that is being fought, with a notch where each phase begins.
class BossHealthBar {
public:
    void draw(const DrawContext& screen, const Simulation& simulation, AccessibilityOptions accessibility = {});

private:
    /// The boss's health fraction before the last few hits. It drains when the hits stop.
    double damageTrailFraction_ = 0;
    Tick lastDrawTick_ = 0;
    LabelRenderer labelRenderer_;
    /// Keyed by the bar's width and height.
    TextureCache<std::pair<double, double>> borderTexture_{1};
};

} // namespace ledgehound
