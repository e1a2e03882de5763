#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/accessibility_options.hpp>
#include <ledgehound/view/hud/label_renderer.hpp>

#include <map>

namespace ledgehound {

/// The health of each boss that is being fought, with a notch where each phase begins.
class BossHealthBar {
public:
    void draw(const DrawContext& screen, const Simulation& simulation, AccessibilityOptions accessibility = {});

private:
    void drawBar(const DrawContext& screen, const Simulation& simulation, const BossFight& fight, const Box& bar,
                 Tick elapsed, AccessibilityOptions accessibility);

    /// Each boss's health fraction before the last few hits. It drains when the hits stop.
    std::map<ActorId, double> damageTrailFractions_;
    Tick lastDrawTick_ = 0;
    LabelRenderer labelRenderer_;
    /// Keyed by the bar's width and height.
    TextureCache<std::pair<double, double>> borderTexture_{1};
};

} // namespace ledgehound
