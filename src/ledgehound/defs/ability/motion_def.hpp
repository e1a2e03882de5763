#pragma once

#include <ledgehound/core/enum_names.hpp>
#include <ledgehound/defs/number.hpp>

namespace ledgehound {

/// The direction in which something sets off, before its `angle` is added.
enum class Heading : std::uint8_t { Target, Forward, Up, Down, Home, Away };
constexpr auto enumValueNames(Heading) { return names("target", "forward", "up", "down", "home", "away"); }

enum class TerrainResponse : std::uint8_t { Stop, Bounce, Stick, FollowGround, Ignore, Rigid };
constexpr auto enumValueNames(TerrainResponse) { return names("stop", "bounce", "stick", "follow", "ignore", "rigid"); }

enum class FollowMode : std::uint8_t { None, Target, TargetX };
constexpr auto enumValueNames(FollowMode) { return names("none", "target", "x"); }

/// Free movement, the same for a shot and for a body. describe_shared.cpp gives each value's unit, range and meaning.
struct MotionDef {
    Number speed;
    Number acceleration;
    double maxSpeed = 0;
    Number gravity;
    Number homingRate;
    Number curveRate;
    Number waveAmplitude;
    double wavePeriod = 1;
    TerrainResponse terrain = TerrainResponse::Stop;
    double bounciness = 1;
    double friction = 0;
    int maxBounces = 0;
    FollowMode follows = FollowMode::None;
    Vec2 followOffset;

    bool operator==(const MotionDef&) const = default;

    bool isRigid() const { return terrain == TerrainResponse::Rigid; }
    bool moves() const {
        return !speed.isAlwaysZero() || !acceleration.isAlwaysZero() || !gravity.isAlwaysZero() ||
               !waveAmplitude.isAlwaysZero();
    }
};

/// How an enemy moves all the time, instead of finding its way.
struct BodyMotionDef {
    Heading heading = Heading::Forward;
    Number angle;
    MotionDef motion;

    bool operator==(const BodyMotionDef&) const = default;

    bool ignoresTerrain() const { return motion.terrain == TerrainResponse::Ignore; }
    /// With no speed, one that ignores terrain stays wherever its abilities leave it.
    bool isUsed() const { return motion.moves() || ignoresTerrain(); }
};

} // namespace ledgehound
