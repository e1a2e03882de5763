#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/accessibility_options.hpp>
#include <ledgehound/view/gfx/draw_context.hpp>

#include <span>

namespace ledgehound {

/// Whole-screen hit feedback: a shake that starts in the hit's direction, and red edges when the player is hurt.
/// It advances with the game's ticks, so it stops while the game is paused.
class ScreenShake {
public:
    /// Call after each tick.
    void observe(const Simulation& simulation, std::span<const Event> events);
    /// `camera`, moved by whole pixels.
    Camera applyTo(Camera camera, AccessibilityOptions accessibility) const;
    void drawDamageVignette(const DrawContext& screen, AccessibilityOptions accessibility) const;

private:
    /// A weaker kick does not cut a stronger one short.
    void addImpulse(Vec2 direction, double tiles);

    Vec2 direction_;
    double amplitudeTiles_ = 0;
    Tick ticksSinceImpulse_ = 0;
    /// From 1 down to 0.
    double vignetteStrength_ = 0;
};

} // namespace ledgehound
