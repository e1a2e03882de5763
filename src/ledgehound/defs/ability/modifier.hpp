#pragma once

#include <ledgehound/core/color.hpp>

#include <algorithm>
#include <string>

namespace ledgehound {

/// Changes to an actor that last for a time. The defaults change nothing.
struct Modifiers {
    bool hidden = false;
    bool intangible = false;
    bool armored = false;
    bool reflectsShots = false;
    bool frozen = false;
    bool passable = false;
    double speed = 1;
    double guardArc = 0;
    double attackSpeed = 1;
    double damageDealt = 1;
    double damageTaken = 1;

    bool operator==(const Modifiers&) const = default;

    void combineWith(const Modifiers& other) {
        hidden |= other.hidden;
        intangible |= other.intangible;
        armored |= other.armored;
        reflectsShots |= other.reflectsShots;
        frozen |= other.frozen;
        passable |= other.passable;
        speed *= other.speed;
        guardArc = std::max(guardArc, other.guardArc);
        attackSpeed *= other.attackSpeed;
        damageDealt *= other.damageDealt;
        damageTaken *= other.damageTaken;
    }
};

/// Modifiers with a name, which a hit or a reaction applies, or which hold while a condition does.
struct ModifierDef {
    std::string id;
    double duration = 0;
    std::string condition;
    Modifiers modifiers;
    Color color = Color::fromHex(0xffd45e);
    bool glows = true;
    std::string clip;

    bool operator==(const ModifierDef&) const = default;
};

} // namespace ledgehound
