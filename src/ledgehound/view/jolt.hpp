#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/presentation.hpp>
#include <ledgehound/view/screen.hpp>

#include <span>

namespace ledgehound {

/// What blows do to the whole picture: a shake that begins with a kick along the blow, and red edges when the player is
/// hurt. It runs on the game's ticks, so it is still while the game is paused.
class Jolt {
public:
    /// Call after each tick.
    void observe(const Simulation& simulation, std::span<const Event> events);
    /// `camera`, moved by whole pixels.
    Camera shaken(Camera camera, Comfort comfort) const;
    void drawVignette(const Screen& screen, Comfort comfort) const;

private:
    /// A weaker kick does not cut a stronger one short.
    void kick(Vec2 direction, double tiles);

    Vec2 way_;
    double tiles_ = 0;
    Tick age_ = 0;
    /// From 1 down to 0.
    double hurt_ = 0;
};

} // namespace ledgehound
