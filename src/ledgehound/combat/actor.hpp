#pragma once

#include <ledgehound/combat/ability_cast.hpp>
#include <ledgehound/combat/shots/motion.hpp>
#include <ledgehound/combat/target.hpp>
#include <ledgehound/physics/body.hpp>

namespace ledgehound {

inline constexpr std::size_t maxAppliedModifiers = 12;
inline constexpr Tick neverTick = std::numeric_limits<Tick>::max();

/// Props are numbered apart from the player and the enemies, from here up.
inline constexpr ActorId firstPropId{1 << 30};
constexpr bool isPropId(ActorId id) { return id >= firstPropId; }
/// As messages and logs give it, from 1.
constexpr int propNumber(ActorId id) { return id.value - firstPropId.value + 1; }

struct AppliedModifier {
    ModifierRef ref;
    /// It is also on for as long as its `when` is true.
    Tick until = 0;
};

/// A set of an actor's parts or reactions, by their indices.
using BlockSet = EnumSet<std::int32_t>;

/// What has become of an actor's variables, modifiers, parts and reactions.
struct BlockState {
    /// The reactions whose triggers have come in this tick.
    BlockSet pendingReactions;
    /// The parts that are there now.
    BlockSet presentParts;
    BlockSet brokenParts;
    ActorId heldActor;
    int allyCount = 0;
    int shotCount = 0;
    std::array<double, maxActorVariables> variables{};
    std::array<double, maxParts> partDamage{};
    std::array<Tick, maxReactions> reactionReadyTicks{};
    InlineVector<AppliedModifier, maxAppliedModifiers> appliedModifiers;
    /// Those, combined.
    Modifiers lastingModifiers;
};

struct SummonState {
    /// Valid if this actor was summoned.
    ActorId summoner;
    /// The first of the chain of summoners that led to it.
    ActorId firstSummoner;
    bool diesWithSummoner = false;
    /// Of the enemies that this one has summoned.
    int livingSummonCount = 0;
};

/// What the player, an enemy and a prop have in common. They differ only in what controls them.
/// A horde is larger than the CPU cache, so the members that every tick reads lie together, at the end.
struct Actor {
    BlockState blocks;
    /// Its flight, or its [motion].
    std::optional<Motion> motion;
    SummonState summon;
    Random random;
    double fullHp = 1;
    /// Who each TargetRule chooses, for the rules that it uses.
    std::array<ActorId, enumNames<TargetRule>.size()> targetByRule{};
    /// When an attack or a touch last reached it, whether or not that hurt.
    Tick lastReachedTick = distantPastTick;
    /// The floor under it, updated only when that has really moved. Chasers share it, and so share their routes.
    Vec2 navGoal;
    /// The same for flyers: its own place, on the floor or not.
    Vec2 airNavGoal;
    AbilityState abilityState;

    ActorId id;
    /// Not valid for the player.
    ArchetypeId kind;
    /// Whoever it fights or follows.
    ActorId target;
    Facing facing = Facing::Left;
    Body body;
    /// Where it was a tick ago, for drawing between ticks.
    Vec2 previousPosition;
    TeamId team;
    /// Those that were applied to it, with those of its running ability.
    Modifiers modifiers;
    HealthState healthState;

    bool alive() const { return healthState.alive(); }
    bool isPlayer() const { return id == playerId; }
    /// Itself, unless it was summoned.
    ActorId firstAncestor() const { return summon.firstSummoner.valid() ? summon.firstSummoner : id; }
    double hpRatio() const { return healthState.hp / fullHp; }

    /// Not valid if there is no such actor.
    ActorId targetOf(AbilityTarget choice) const {
        switch (choice) {
        case AbilityTarget::Current: return target;
        case AbilityTarget::NearestFoe: return targetByRule[static_cast<std::size_t>(TargetRule::NearestFoe)];
        case AbilityTarget::NearestAlly: return targetByRule[static_cast<std::size_t>(TargetRule::NearestAlly)];
        case AbilityTarget::MostHurtAlly: return targetByRule[static_cast<std::size_t>(TargetRule::MostHurtAlly)];
        case AbilityTarget::Self: break;
        }
        return id;
    }
};

/// `playerHeight` is the height that ranges and routes assume.
inline Target describeAsTarget(const Actor& actor, double playerHeight) {
    const Body& body = actor.body;
    const std::optional<AbilityCast>& cast = actor.abilityState.cast;
    return {.id = actor.id,
            .present = actor.alive() && !actor.modifiers.hidden,
            .grounded = body.grounded(),
            .attacking = cast.has_value(),
            .dashing = cast && cast->isCharging(),
            .facing = actor.facing,
            .box = body.box(),
            .feet = body.position,
            .navGoal = actor.navGoal,
            .airNavGoal = actor.airNavGoal,
            .rangePoint = Box::fromFeet(body.position, {body.size.x, playerHeight}).centre(),
            .velocity = body.velocity,
            .hpRatio = actor.hpRatio(),
            .lastReachedTick = actor.lastReachedTick};
}

} // namespace ledgehound
