#pragma once

#include <ledgehound/core/color.hpp>
#include <ledgehound/defs/ability/motion_def.hpp>
#include <ledgehound/defs/ability/payload.hpp>
#include <ledgehound/defs/actor/prop.hpp>

#include <vector>

namespace ledgehound {

inline constexpr std::size_t maxEmitCount = 64;

/// The point from which an offset is measured.
enum class Anchor : std::uint8_t { Self, Aim, Target };
constexpr auto enumValueNames(Anchor) { return names("self", "aim", "target"); }

enum class SurfaceSnap : std::uint8_t { None, Floor, Ceiling };
constexpr auto enumValueNames(SurfaceSnap) { return names("none", "floor", "ceiling"); }

/// Spawns shots, enemies or props in a pattern. An ability, a reaction and a shot can each have these.
struct EmitDef {
    std::string shotId;
    std::string enemyId;
    Anchor anchor = Anchor::Self;
    Vec2 offset;
    Vec2 scatter;
    SurfaceSnap snap = SurfaceSnap::None;
    Number count = 1;
    Vec2 spacing;
    Heading heading = Heading::Target;
    Number angle;
    Number spread;
    Number angleStep;
    bool bothWays = false;
    Number markerSeconds;
    Vec2 offsetPerRepeat;
    Number anglePerRepeat;
    int maxAlive = 16;
    bool diesWithSummoner = false;
    /// No key sets this: it is the rule of `effect = "summon"`.
    bool onlyIfNotSummoned = false;

    std::string propName;
    Number propSpeed;

    bool operator==(const EmitDef&) const = default;

    /// Of the enemy or the prop that it spawns.
    std::string spawnedKindId() const { return propName.empty() ? enemyId : propKindId(propName); }
};

/// The moments at which a shot can emit.
enum class ShotMoment : std::uint8_t { Hit, Wall, Expiry, Struck, Flight };
constexpr auto enumValueNames(ShotMoment) { return names("hit", "wall", "expiry", "struck", "flight"); }

struct ShotEmitDef {
    EnumSet<ShotMoment> moments{ShotMoment::Hit, ShotMoment::Wall, ShotMoment::Expiry};
    double interval = 0.25;
    EmitDef emit;

    bool operator==(const ShotEmitDef&) const = default;
};

/// What happens to a shot that a foe's hitbox touches.
enum class ShotStrikeResult : std::uint8_t { Nothing, Destroy, Reflect };
constexpr auto enumValueNames(ShotStrikeResult) { return names("nothing", "destroy", "reflect"); }

enum class ShotLook : std::uint8_t { Auto, Bolt, Bomb, Wave, Blade, Rock, Spikes, Cloud, Chain };
constexpr auto enumValueNames(ShotLook) {
    return names("auto", "bolt", "bomb", "wave", "blade", "rock", "spikes", "cloud", "chain");
}

/// A projectile, or a lasting area if it does not move. describe_blocks.cpp gives each value's unit, range and meaning.
struct ShotDef {
    std::string id;
    Number lifetime = 3;
    Number radius = 0.15;
    Vec2 size;
    MotionDef motion;
    Number distance;
    Number arcHeight;
    bool returns = false;
    double orbitRadius = 0;
    bool pierces = false;
    int pierceLimit = 0;
    double rehitSeconds = 0;
    Number blastRadius;
    ShotStrikeResult whenStruck = ShotStrikeResult::Nothing;
    ShotLook look = ShotLook::Auto;
    Color color = Color::fromHex(0xff5a4f);
    PayloadDef payload;
    std::vector<ShotEmitDef> emits;
    std::string whileCondition;
    double mass = 0.3;
    double chainLength = 0;
    double whirl = 0;

    bool operator==(const ShotDef&) const = default;

    /// At a steady speed, its distance decides how long it lasts.
    bool endsByDistance() const {
        return distance.min > 0 && !returns && !motion.isRigid() && !motion.speed.isAlwaysZero() &&
               motion.acceleration.isAlwaysZero() && motion.gravity.isAlwaysZero() && arcHeight.isAlwaysZero();
    }
    /// An area outlasts its hits, unless it is a mine.
    bool outlastsHits() const { return pierces || (!motion.moves() && blastRadius.isAlwaysZero()); }
};

} // namespace ledgehound
