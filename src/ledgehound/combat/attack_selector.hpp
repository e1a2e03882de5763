#pragma once

#include <ledgehound/combat/ability_cast.hpp>
#include <ledgehound/combat/combat_context.hpp>
#include <ledgehound/core/inline_vector.hpp>
#include <ledgehound/core/random.hpp>
#include <ledgehound/defs/actor/enemy.hpp>
#include <ledgehound/physics/terrain.hpp>

/// Chooses an attack. It is pure logic, and knows the world only through an AttackContext.
namespace ledgehound {

enum class AttackEligibility : std::uint8_t {
    Eligible,
    NotAnAttack,
    OwnerDead,
    NoTarget,
    DisabledInBossPhase,
    AlreadyRunning,
    CoolingDown,
    ExcludedByGroup,
    OutOfRange,
    TooClose,
    HeightGapTooLarge,
    NoSight,
    NotGrounded,
    RepeatLimitReached,
    SummonLimitReached,
    Blocked,
    ConditionFalse
};
constexpr auto enumValueNames(AttackEligibility) {
    return names("eligible", "not an attack", "owner is dead", "no target", "not in this phase", "running",
                 "cooling down", "excluded", "out of range", "too close", "height gap", "no sight", "not on the ground",
                 "repeated too often", "enough summons", "terrain in the way", "`when` is false");
}

struct AttackContext {
    Tick now = 0;
    bool alive = true;
    bool grounded = true;
    bool hasSight = true;
    /// The centres of the owner and of its target, if there is one to fight.
    Vec2 centre;
    std::optional<Vec2> target;
    Facing facing = Facing::Right;
    /// The number of its living summons, and whether it is a summon itself. A summon cannot summon.
    int livingSummonCount = 0;
    bool isSummon = false;
    /// With an owner, an ability's own target and `when` count, and one that terrain would stop is not eligible.
    /// The members after it are needed only for that.
    std::optional<CombatContext> owner;
    Box targetBox;

    bool walks = true;
};

struct AttackRating {
    AttackEligibility eligibility = AttackEligibility::NotAnAttack;
    /// Its chance of being chosen now, from 0 to 1.
    double chance = 0;
    /// If the target is out of range, too close or at the wrong height: its distance, and the limit that this breaks.
    float distance = 0;
    float limit = 0;
};
/// An option for each ability, in the file's order.
using AttackRatings = InlineVector<AttackRating, maxAbilities>;

/// How an enemy's selector rated its abilities, in the tick in which it chose one.
struct AttackDecision {
    ActorId actor;
    AttackRatings options;
};

/// The centre of an ability's range circle.
constexpr Vec2 triggerRangeCentre(const AbilityTriggerRange& triggerRange, Vec2 centre, Facing facing) {
    return centre + mirrorByFacing(triggerRange.offset, facing);
}

/// Whether an ability could start now, whatever its category. `abilities` are those of a Moveset.
AttackEligibility checkEligibility(AbilityId ability, std::span<const AbilityDef> abilities,
                                   const AbilityState& abilityState, const AttackContext& attackContext);

AttackRatings rateAttacks(std::span<const AbilityDef> abilities, AttackSelectionMode mode,
                          const AbilityState& abilityState, const AttackContext& attackContext);

/// Not valid only when no option is eligible.
AbilityId pickAttack(const AttackRatings& options, Random& random);

} // namespace ledgehound
