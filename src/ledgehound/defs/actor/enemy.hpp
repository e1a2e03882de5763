#pragma once

#include <ledgehound/core/color.hpp>
#include <ledgehound/defs/ability/ability.hpp>
#include <ledgehound/defs/ability/blocks.hpp>
#include <ledgehound/defs/actor/air_moves.hpp>
#include <ledgehound/defs/actor/boss.hpp>
#include <ledgehound/defs/actor/loot.hpp>
#include <ledgehound/defs/actor/prop.hpp>
#include <ledgehound/defs/room/terrain.hpp>

#include <vector>

/// An enemy as its file describes it. describe_enemy.cpp gives each value's unit, range and meaning.
namespace ledgehound {

struct BodyDef {
    Vec2 size{0.7, 0.9};
    DamageSpec contactDamageSpec{.damage = 0};
    double damageTaken = 1;
    bool solid = true;

    bool operator==(const BodyDef&) const = default;
};

struct HealthDef {
    double hp = 3;
    double hurtTime = 0.3;
    double interruptImmunitySeconds = 1;
    double corpseTime = 0.6;
    Defence defence;
    PoiseDef poise;
    GuardDef guard;

    bool operator==(const HealthDef&) const = default;
};

enum class LocomotionKind : std::uint8_t { Ground, Air, Still, Crawl };
constexpr auto enumValueNames(LocomotionKind) { return names("ground", "air", "still", "crawl"); }

struct MoveDef {
    LocomotionKind kind = LocomotionKind::Ground;
    double walkSpeed = 2;
    double runSpeed = 4;
    double acceleration = 60;
    double jumpHeight = 2.5;
    double maxSlope = 50;
    double stepHeight = 0.25;
    double maxDrop = 0;
    bool climbs = true;
    double climbSpeed = 3;
    double bobAmplitude = 0;
    double bobFrequency = 2;
    double turnTime = 0;
    AirMovesDef air;

    bool operator==(const MoveDef&) const = default;
};

struct SensesDef {
    double chaseRadius = 8;
    double visionRadius = 0;
    double loseRadius = 0;
    double leashRadius = 0;
    bool needsSight = false;
    Vec2 eyeOffset{0, 0.5};
    TerrainMaterials sightBlockers = wallMaterials;
    double reactionTime = 0;
    double searchTime = 2;

    bool operator==(const SensesDef&) const = default;
    /// The radii in force, with 0 replaced by what it stands for. Neither is less than the chase radius.
    double effectiveVisionRadius() const { return std::max(visionRadius, chaseRadius); }
    double effectiveLoseRadius() const {
        return loseRadius > 0 ? std::max(loseRadius, chaseRadius) : 1.5 * chaseRadius;
    }
};

enum class RestBehavior : std::uint8_t { Idle, Patrol, Wander, Follow };
constexpr auto enumValueNames(RestBehavior) { return names("idle", "patrol", "wander", "follow"); }

enum class EngagementMode : std::uint8_t { ChaseAbility, ApproachAttack };
constexpr auto enumValueNames(EngagementMode) { return names("chase_ability", "approach_attack"); }

enum class AttackSelectionMode : std::uint8_t { Weighted, Priority };
constexpr auto enumValueNames(AttackSelectionMode) { return names("weighted", "priority"); }

/// How an enemy chooses whom it goes after.
enum class TargetRule : std::uint8_t { NearestFoe, NearestAlly, MostHurtAlly };
constexpr auto enumValueNames(TargetRule) { return names("nearest_foe", "nearest_ally", "most_hurt_ally"); }

inline constexpr std::string_view playerTeamName = "player";
inline constexpr std::string_view defaultEnemyTeamName = "enemies";

struct BrainDef {
    RestBehavior rest = RestBehavior::Idle;
    EngagementMode engagement = EngagementMode::ChaseAbility;
    AttackSelectionMode selection = AttackSelectionMode::Weighted;
    std::string chaseAbility;
    std::vector<std::string> reflexAbilityIds;
    double keepAwayDistance = 0;
    double attackTurnWaitDistance = 3.5;
    bool alertsOnSight = false;
    bool holdsPost = false;
    bool patrolBetweenChases = false;
    double alertLingerSeconds = 0.3;
    double unreachablePatienceSeconds = 3;
    double ignorePlayerSeconds = 2;
    double patrolDistance = 5;
    double patrolWait = 0.5;
    double wanderRadius = 4;
    Vec2 wanderInterval{0.5, 3};
    std::string treeName;
    std::string team{defaultEnemyTeamName};
    std::vector<std::string> huntedTeams;
    TargetRule targetRule = TargetRule::NearestFoe;

    bool operator==(const BrainDef&) const = default;
};

enum class PlaceholderShape : std::uint8_t {
    Block,
    Beetle,
    Bat,
    Turret,
    Knight,
    Hound,
    Imp,
    Bulwark,
    Toad,
    Wraith,
    Warden
};
constexpr auto enumValueNames(PlaceholderShape) {
    return names("block", "beetle", "bat", "turret", "knight", "hound", "imp", "bulwark", "toad", "wraith", "warden");
}

struct AppearanceDef {
    PlaceholderShape shape = PlaceholderShape::Block;
    Color color = Color::fromHex(0xc9a26b);
    Color attackColor = Color::fromHex(0xf03a30);
    double attackTintStrength = 0;
    std::string sheet;

    bool operator==(const AppearanceDef&) const = default;
};

struct EnemyDef {
    /// Its file's stem.
    std::string id;
    BodyDef body;
    HealthDef health;
    MoveDef move;
    SensesDef senses;
    BrainDef brain;
    AppearanceDef look;
    LootDef loot;
    std::vector<AbilityDef> abilities;
    BossDef boss;
    BodyMotionDef bodyMotion;
    CombatBlocks blocks;

    /// It counts only if `isProp`.
    PropDef prop;

    bool operator==(const EnemyDef&) const = default;

    bool isProp() const { return id.starts_with(propIdPrefix); }
};

} // namespace ledgehound
