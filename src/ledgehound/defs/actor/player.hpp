#pragma once

#include <ledgehound/defs/ability/ability.hpp>
#include <ledgehound/defs/ability/blocks.hpp>
#include <ledgehound/defs/actor/air_moves.hpp>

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
    AirMovesDef air;
    double airControl = 1;
    double riseGravity = 1;
    double fallGravity = 1;
    double crouchHeight = 0;
    double crouchSpeed = 0;

    bool operator==(const PlayerMoveDef&) const = default;
};

struct PlayerDashDef {
    double speed = 16;
    double duration = 0.18;
    double cooldown = 0.45;
    double invulnerableSeconds = 0;
    int airDashes = 1;
    bool passesEnemies = false;
    bool ignoresGravity = true;
    double cost = 0;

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
    double inputBuffer = 0;

    bool operator==(const PlayerCombatDef&) const = default;
};

/// The meter is a variable with this name, so formulas can read it and reactions can set it.
inline constexpr std::string_view meterVariableId = "meter";

struct PlayerMeterDef {
    double max = 0;
    double start = 0;
    double perHit = 0;
    double regenRate = 0;
    double regenDelay = 0.6;
    int segments = 1;
    Color color = Color::fromHex(0x9fd8ff);

    bool operator==(const PlayerMeterDef&) const = default;
};

/// The moves, other than abilities, that `locked` can name.
enum class LockableMove : std::uint8_t { AirJump, WallSlide, WallJump, WallClimb, Dash, Crouch, Dodge };
constexpr auto enumValueNames(LockableMove) {
    return names("air_jump", "wall_slide", "wall_jump", "wall_climb", "dash", "crouch", "dodge");
}

/// The values of a move that an item grants to a hero who has none of its own.
struct GrantedMovesDef {
    int airJumps = 1;
    double airJumpHeight = 2.4;
    double wallSlideSpeed = 3.5;
    Vec2 wallJump{8, 2.6};
    double dodgeSeconds = 0.18;

    bool operator==(const GrantedMovesDef&) const = default;
};

/// How the player can move now.
struct PlayerMoves {
    PlayerMoveDef move;
    PlayerDashDef dash;
};

struct PlayerDef {
    Vec2 size{0.7, 0.9};
    PlayerHealthDef health;
    PlayerMoveDef move;
    PlayerDashDef dash;
    PlayerCombatDef combat;
    std::vector<AbilityDef> abilities;
    CombatBlocks blocks;
    PlayerMeterDef meter;
    std::vector<std::string> lockedMoves;
    std::string sheet = "player";
    GrantedMovesDef whenGranted;

    bool operator==(const PlayerDef&) const = default;

    /// `granted` are the moves that pickups have given.
    bool isLocked(std::string_view moveName, std::span<const std::string> granted) const;
    PlayerMoves movesWith(std::span<const std::string> granted) const;
    /// What `locked` and `grants` can name.
    std::vector<std::string_view> listMoveNames() const;
    /// Whether it can only run, jump, dash, slash and strike down, as the lab's searches assume.
    bool hasOnlyBasicMoves(std::span<const std::string> granted) const;
    /// Its blocks, with the meter's variable.
    CombatBlocks blocksWithMeter() const;
};

} // namespace ledgehound
