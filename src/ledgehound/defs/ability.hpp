#pragma once

#include <ledgehound/defs/ids.hpp>

#include <span>
#include <string>

namespace ledgehound {

inline constexpr std::size_t maxAbilities = 16;

enum class Category : std::uint8_t { None, Attack, Movement, Utility };
constexpr auto namesOf(Category) { return names("none", "attack", "movement", "utility"); }

enum class Effect : std::uint8_t { Melee, Projectile, Charge };
constexpr auto namesOf(Effect) { return names("melee", "projectile", "charge"); }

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

/// What a hit does to whoever it lands on.
struct Blow {
    double damage = 1;
    double knockback = 6;

    bool operator==(const Blow&) const = default;
};

struct ShotDef {
    double lifetime = 3;
    double radius = 0.15;

    bool operator==(const ShotDef&) const = default;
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

    bool operator==(const AbilityDef&) const = default;
};

/// Not valid if no ability has that id.
inline AbilityId findAbility(std::span<const AbilityDef> abilities, std::string_view id) {
    for (std::size_t index = 0; index < abilities.size(); ++index)
        if (abilities[index].id == id) return AbilityId::at(index);
    return {};
}

} // namespace ledgehound
