#pragma once

#include <ledgehound/defs/enemy.hpp>
#include <ledgehound/physics/terrain.hpp>
#include <ledgehound/sim/state.hpp>

namespace ledgehound {

enum class Clip : std::uint8_t { Idle, Run, Jump, Fall, Fly, Climb, Dash, Windup, Strike, Plunge, Recover, Hurt, Roar };

/// One frame of one animation. An attack's clips stretch over its parts, so the picture agrees with the hit box.
struct Pose {
    static constexpr int frames = 12;

    Clip clip = Clip::Idle;
    int frame = 0;

    auto operator<=>(const Pose&) const = default;
    /// From 0 to 1 over a clip that plays once.
    double progress() const { return frame / (frames - 1.0); }
    /// A sine over a clip that loops, `turns` ahead.
    double wave(double turns = 0) const { return std::sin(radians(360 * (1.0 * frame / frames + turns))); }
};

/// In tiles a second. Anything slower stands still.
inline constexpr double slowestWalk = 0.2;

/// Seconds by the actor's own clock: each has one, so that a crowd does not breathe as one.
inline double clockOf(ActorId actor, Tick now) { return secondsIn(now) + 0.37 * actor.value; }

/// For a crawler that clings: the way that it looks before it is turned, and how far to that figure's right it is.
Facing facingAlongSurface(const Enemy& enemy);
double placeAlongSurface(const Enemy& enemy);

Pose poseOf(const Player& player, Tick now);
Pose poseOf(const Enemy& enemy, const EnemyDef& def, Tick now);

/// Where to draw a body's feet, `blend` of the way from `previous`. On a slope the body rests on a corner, so the
/// figure sinks until its middle meets the ground.
Vec2 feetOf(const Body& body, Vec2 previous, double blend, const Terrain& terrain);

/// How a figure stands on a surface.
struct Stance {
    Vec2 feet;
    /// In degrees anticlockwise. `facing` is the way that it looks before it is turned.
    int turn = 0;
    Facing facing = Facing::Right;
};

/// A crawler stands on the nearest point of what it clings to, so it swings round a corner. Others stand upright.
Stance stanceOf(const Enemy& enemy, double blend, const Terrain& terrain);

} // namespace ledgehound
