#pragma once

#include <ledgehound/defs/actor/enemy.hpp>
#include <ledgehound/physics/terrain.hpp>
#include <ledgehound/sim/actors/anim_state.hpp>

namespace ledgehound {

enum class PlaceholderClip : std::uint8_t {
    Idle,
    Run,
    Jump,
    Fall,
    Fly,
    Climb,
    Dash,
    Windup,
    Strike,
    DownAttack,
    Recover,
    Hurt,
    Roar
};

/// One frame of a placeholder animation. Attack clips are stretched over their phases, to match the hit box.
struct PlaceholderPose {
    static constexpr int frameCount = 12;

    PlaceholderClip clip = PlaceholderClip::Idle;
    int frame = 0;

    auto operator<=>(const PlaceholderPose&) const = default;
    /// From 0 to 1 over a clip that plays once.
    double progress() const { return frame / (frameCount - 1.0); }
    /// A sine over a clip that loops, `turns` ahead.
    double loopPhaseSine(double turns = 0) const { return std::sin(radians(360 * (1.0 * frame / frameCount + turns))); }
};

PlaceholderPose computePlaceholderPose(const Player& player, Tick now);
PlaceholderPose computePlaceholderPose(const Enemy& enemy, const EnemyDef& def, Tick now);

/// Where to draw a body's feet, `blend` of the way from `previous`. On a slope the body rests on a corner, so the
/// figure sinks until its middle meets the ground.
Vec2 computeFeetPosition(const Body& body, Vec2 previous, double blend, const Terrain& terrain);

/// How a figure stands on a surface.
struct SurfacePlacement {
    Vec2 feet;
    /// In degrees anticlockwise. `facing` applies before this rotation.
    int rotationDegrees = 0;
    Facing facing = Facing::Right;
};

/// A crawler stands on the nearest point of its surface, so it rotates around corners. Other enemies stand upright.
SurfacePlacement computeSurfacePlacement(const Enemy& enemy, double blend, const Terrain& terrain);

} // namespace ledgehound
