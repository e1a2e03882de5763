#pragma once

#include <ledgehound/defs/damage.hpp>
#include <ledgehound/defs/ids.hpp>

#include <span>
#include <string>

namespace ledgehound {

inline constexpr std::size_t maxAbilities = 16;

enum class Category : std::uint8_t { None, Attack, Movement, Utility };
constexpr auto namesOf(Category) { return names("none", "attack", "movement", "utility"); }

enum class Effect : std::uint8_t { Melee, Projectile, Charge, Leap, Shockwave, Teleport, Summon };
constexpr auto namesOf(Effect) {
    return names("melee", "projectile", "charge", "leap", "shockwave", "teleport", "summon");
}

/// Where the player must be for an ability to be chosen.
struct Trigger {
    double radius = 1.2;
    Vec2 offset;
    double minRange = 0;
    double maxHeightGap = 0;
    bool needsSight = false;
    bool needsGround = true;

    bool operator==(const Trigger&) const = default;
};

inline constexpr std::size_t maxVolley = 16;

struct ShotDef {
    double lifetime = 3;
    double radius = 0.15;
    int count = 1;
    double spread = 30;
    double arcHeight = 0;
    double blastRadius = 0;
    double waveHeight = 0.6;
    bool bothWays = false;

    bool operator==(const ShotDef&) const = default;
};

enum class Tell : std::uint8_t { Marker, Glint, Pose };
constexpr auto namesOf(Tell) { return names("marker", "glint", "pose"); }

enum class Cue : std::uint8_t { None, Growl, Chime, Hiss, Rumble, Whistle };
constexpr auto namesOf(Cue) { return names("none", "growl", "chime", "hiss", "rumble", "whistle"); }

/// How a wind-up is announced. It lasts as long as the wind-up.
struct Telegraph {
    Tell look = Tell::Marker;
    Cue sound = Cue::None;

    bool operator==(const Telegraph&) const = default;
};

enum class Destination : std::uint8_t { Aim, Behind, Away };
constexpr auto namesOf(Destination) { return names("aim", "behind", "away"); }

/// How an ability carries its owner.
struct Motion {
    double lunge = 0;
    double creep = 0;
    double leapHeight = 2;
    Destination destination = Destination::Aim;

    bool operator==(const Motion&) const = default;
};

struct SummonDef {
    int count = 1;
    int cap = 3;
    bool bound = true;

    bool operator==(const SummonDef&) const = default;
};

/// What an ability does once begun. It is plain data: a running ability keeps a copy, so a live edit cannot bend it.
struct Technique {
    Effect effect = Effect::Melee;
    Trigger trigger;
    double windup = 0.5;
    double active = 0.1;
    double recovery = 0.2;
    double cooldown = 1;
    double aimLock = 0;
    Blow blow;
    double reach = 0;
    Vec2 hitSize;
    Vec2 hitOffset;
    double speed = 5;
    double distance = 3;
    ShotDef shot;
    Telegraph telegraph;
    Motion motion;
    SummonDef summon;
    int hits = 1;
    bool armour = false;

    bool operator==(const Technique&) const = default;
};

struct AbilityDef {
    std::string id;
    Category category = Category::Attack;
    double weight = 1;
    int priority = 0;
    int maxRepeats = 0;
    std::string exclusionGroup;
    std::string followUp;
    Technique technique;
    double groupCooldown = 0;
    /// The id of the enemy that a summon calls.
    std::string summons;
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
