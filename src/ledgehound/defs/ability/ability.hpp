#pragma once

#include <ledgehound/defs/ability/damage.hpp>
#include <ledgehound/defs/ids.hpp>

#include <span>
#include <string>

namespace ledgehound {

inline constexpr std::size_t maxAbilities = 16;

enum class AbilityCategory : std::uint8_t { None, Attack, Movement, Utility };
constexpr auto enumValueNames(AbilityCategory) { return names("none", "attack", "movement", "utility"); }

enum class AbilityEffect : std::uint8_t { Melee, Projectile, Charge, Leap, Shockwave, Teleport, Summon };
constexpr auto enumValueNames(AbilityEffect) {
    return names("melee", "projectile", "charge", "leap", "shockwave", "teleport", "summon");
}

/// Where the player must be for an ability to be chosen.
struct AbilityTriggerRange {
    double radius = 1.2;
    Vec2 offset;
    double minRange = 0;
    double maxHeightGap = 0;
    bool needsSight = false;
    bool needsOwnerGrounded = true;

    bool operator==(const AbilityTriggerRange&) const = default;
};

inline constexpr std::size_t maxProjectilesPerVolley = 16;

struct ProjectileDef {
    double lifetime = 3;
    double radius = 0.15;
    int count = 1;
    double spread = 30;
    double arcHeight = 0;
    double blastRadius = 0;
    double waveHeight = 0.6;
    bool bothWays = false;

    bool operator==(const ProjectileDef&) const = default;
};

enum class TelegraphStyle : std::uint8_t { Marker, Glint, Pose };
constexpr auto enumValueNames(TelegraphStyle) { return names("marker", "glint", "pose"); }

enum class SoundCue : std::uint8_t { None, Growl, Chime, Hiss, Rumble, Whistle };
constexpr auto enumValueNames(SoundCue) { return names("none", "growl", "chime", "hiss", "rumble", "whistle"); }

/// How a wind-up is announced. It lasts as long as the wind-up.
struct Telegraph {
    TelegraphStyle look = TelegraphStyle::Marker;
    SoundCue sound = SoundCue::None;

    bool operator==(const Telegraph&) const = default;
};

enum class AbilityDestinationMode : std::uint8_t { Aim, Behind, Away };
constexpr auto enumValueNames(AbilityDestinationMode) { return names("aim", "behind", "away"); }

/// How an ability carries its owner.
struct AbilityMotion {
    double lungeDistance = 0;
    double creepSpeed = 0;
    double leapHeight = 2;
    AbilityDestinationMode destination = AbilityDestinationMode::Aim;

    bool operator==(const AbilityMotion&) const = default;
};

struct SummonDef {
    int count = 1;
    int maxAlive = 3;
    bool diesWithSummoner = true;

    bool operator==(const SummonDef&) const = default;
};

/// What an ability does once begun. It is plain data: a running ability keeps a copy, so a live edit cannot change it.
struct AbilityParams {
    AbilityEffect effect = AbilityEffect::Melee;
    AbilityTriggerRange triggerRange;
    double windup = 0.5;
    double active = 0.1;
    double recovery = 0.2;
    double cooldown = 1;
    double aimLockAfterSeconds = 0;
    DamageSpec damageSpec;
    double reach = 0;
    Vec2 hitSize;
    Vec2 hitOffset;
    double speed = 5;
    double distance = 3;
    ProjectileDef shot;
    Telegraph telegraph;
    AbilityMotion motion;
    SummonDef summon;
    int hits = 1;
    bool superArmor = false;

    bool operator==(const AbilityParams&) const = default;
};

struct AbilityDef {
    std::string id;
    AbilityCategory category = AbilityCategory::Attack;
    double weight = 1;
    int priority = 0;
    int maxRepeats = 0;
    std::string exclusionGroup;
    std::string followUp;
    AbilityParams params;
    double groupCooldown = 0;
    /// The id of the enemy that a summon calls.
    std::string summonedEnemyId;
    std::string clip;

    bool operator==(const AbilityDef&) const = default;
};

/// Not valid if no ability has that id.
inline AbilityId findAbility(std::span<const AbilityDef> abilities, std::string_view id) {
    for (std::size_t index = 0; index < abilities.size(); ++index)
        if (abilities[index].id == id) return AbilityId::at(index);
    return {};
}

} // namespace ledgehound
