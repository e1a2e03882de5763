#pragma once

#include <ledgehound/defs/ability/ability.hpp>
#include <ledgehound/defs/ability/blocks.hpp>

#include <vector>

namespace ledgehound {

struct PlayerMoveDef {
    double walkSpeed = 2.7;
    double runSpeed = 6;
    double acceleration = 90;
    double jumpHeight = 3.4;
    double jumpCutMultiplier = 0.45;
    double climbSpeed = 4;
    double maxSlope = 50;
    double stepHeight = 0.25;
    double coyoteTime = 0.1;
    double jumpBuffer = 0.1;
    double cornerNudge = 0.25;
    double useRadius = 1.2;

    bool operator==(const PlayerMoveDef&) const = default;
};

struct PlayerDashDef {
    double speed = 16;
    double duration = 0.18;
    double cooldown = 0.45;

    bool operator==(const PlayerDashDef&) const = default;
};

struct PlayerHealthDef {
    double hp = 5;
    double invulnerabilitySeconds = 0.5;
    double hurtTime = 0.2;
    double respawnTime = 1.2;
    Defence defence;

    bool operator==(const PlayerHealthDef&) const = default;
};

struct PlayerCombatDef {
    std::string slashAbilityId;
    std::string downStrikeAbilityId;
    double comboWindow = 0.3;
    double bounceHeight = 2.6;
    double headBounceHeight = 1.2;

    bool operator==(const PlayerCombatDef&) const = default;
};

struct PlayerDef {
    Vec2 size{0.7, 0.9};
    PlayerHealthDef health;
    PlayerMoveDef move;
    PlayerDashDef dash;
    PlayerCombatDef combat;
    std::vector<AbilityDef> abilities;
    CombatBlocks blocks;

    bool operator==(const PlayerDef&) const = default;
};

} // namespace ledgehound
