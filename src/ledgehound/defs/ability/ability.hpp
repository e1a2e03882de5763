#pragma once

#include <ledgehound/defs/ability/binding.hpp>
#include <ledgehound/defs/ability/tracks.hpp>
#include <ledgehound/defs/ids.hpp>

#include <span>
#include <string>

namespace ledgehound {

inline constexpr std::size_t maxAbilities = 16;

enum class AbilityCategory : std::uint8_t { None, Attack, Movement, Utility };
constexpr auto enumValueNames(AbilityCategory) { return names("none", "attack", "movement", "utility"); }

/// A short way to write the tracks of a common ability. `makeMoveset` expands it.
enum class AbilityEffect : std::uint8_t { Melee, Projectile, Charge, Leap, Shockwave, Teleport, Summon, None, Auto };
constexpr auto enumValueNames(AbilityEffect) {
    return names("melee", "projectile", "charge", "leap", "shockwave", "teleport", "summon", "none", "auto");
}

enum class AbilityTarget : std::uint8_t { Current, NearestFoe, NearestAlly, MostHurtAlly, Self };
constexpr auto enumValueNames(AbilityTarget) {
    return names("current", "nearest_foe", "nearest_ally", "most_hurt_ally", "self");
}

/// Where the target must be for an ability to be chosen.
struct AbilityTriggerRange {
    double radius = 1.2;
    Vec2 offset;
    double minRange = 0;
    double maxHeightGap = 0;
    bool needsSight = false;
    bool needsOwnerGrounded = true;

    bool operator==(const AbilityTriggerRange&) const = default;
};

struct ShorthandShotParams {
    Number lifetime = 3;
    double radius = 0.15;
    Number count = 1;
    Number spread = 30;
    Number arcHeight;
    Number blastRadius;
    double waveHeight = 0.6;
    bool bothWays = false;

    bool operator==(const ShorthandShotParams&) const = default;
};

enum class TelegraphStyle : std::uint8_t { Marker, Glint, Pose };
constexpr auto enumValueNames(TelegraphStyle) { return names("marker", "glint", "pose"); }

/// How a wind-up is announced. It lasts as long as the wind-up.
struct Telegraph {
    TelegraphStyle look = TelegraphStyle::Marker;
    SoundCue sound = SoundCue::None;

    bool operator==(const Telegraph&) const = default;
};

/// How an ability carries its owner.
struct ShorthandMotionParams {
    Number lungeDistance;
    double creepSpeed = 0;
    Number leapHeight = 2;
    AbilityDestinationMode destination = AbilityDestinationMode::Aim;

    bool operator==(const ShorthandMotionParams&) const = default;
};

struct ShorthandSummonParams {
    Number count = 1;
    int maxAlive = 3;
    bool diesWithSummoner = true;

    bool operator==(const ShorthandSummonParams&) const = default;
};

/// An ability's range and timing, and the values of its `effect`.
struct AbilityParams {
    AbilityEffect effect = AbilityEffect::Auto;
    AbilityTriggerRange triggerRange;
    Number windup = 0.5;
    Number active = 0.1;
    Number recovery = 0.2;
    Number cooldown = 1;
    double aimLockAfterSeconds = 0;
    PayloadDef payload;
    double reach = 0;
    Vec2 hitSize;
    Vec2 hitOffset;
    Number speed = 5;
    Number distance = 3;
    ShorthandShotParams shot;
    Telegraph telegraph;
    ShorthandMotionParams motion;
    ShorthandSummonParams summon;
    Number hits = 1;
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
    AbilityTarget target = AbilityTarget::Current;
    std::string condition;
    Tracks tracks;
    /// Counts only for the player.
    AbilityBinding binding;

    bool operator==(const AbilityDef&) const = default;

    /// Never Auto, which means a melee hit for an ability whose own tracks only aim, give cues and let it be cancelled.
    AbilityEffect effectInUse() const {
        if (params.effect != AbilityEffect::Auto) return params.effect;
        return tracks.size() >
                       tracks.of<AimTrack>().size() + tracks.of<CueTrack>().size() + tracks.of<CancelTrack>().size()
                   ? AbilityEffect::None
                   : AbilityEffect::Melee;
    }
};

/// Not valid if no ability has that id.
inline AbilityId findAbility(std::span<const AbilityDef> abilities, std::string_view id) {
    for (std::size_t index = 0; index < abilities.size(); ++index)
        if (abilities[index].id == id) return AbilityId::at(index);
    return {};
}

} // namespace ledgehound
