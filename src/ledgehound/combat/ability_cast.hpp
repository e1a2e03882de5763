#pragma once

#include <ledgehound/core/box.hpp>
#include <ledgehound/defs/ability/ability.hpp>
#include <ledgehound/events/event.hpp>

#include <limits>
#include <optional>

namespace ledgehound {

/// An ability under way.
struct AbilityCast {
    AbilityId ability;
    AbilityParams params;
    AttackPhase part = AttackPhase::Windup;
    /// Ticks into the current phase, and its length.
    Tick elapsed = 0;
    Tick duration = 0;
    /// The point that it is aimed at, which stops following the target at `aim_lock`.
    Vec2 aim;
    /// The way from its owner to `aim` when that was last set: a flyer's charge goes along it.
    Vec2 aimDirection;
    /// Identifies this swing among its owner's, so that it hits each target once.
    std::int32_t swingId = 0;
    bool hasHitTarget = false;
    /// The floor point where a leap or a teleport ends, or where summons appear.
    Vec2 destination;
    /// A leap's velocity at take-off, and the ticks of the active phase that it spends in the air.
    Vec2 leapVelocity;
    Tick leapAirTicks = 0;
    /// A multiplier on a lob's `arc_height`, which takes it under a roof or over cover.
    double arcHeightScale = 1;
    /// Where the middle of its owner's feet may go in this tick without entering another body.
    Range xRangeClearOfBodies{-std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};

    /// How far through the current phase, from 0 to 1.
    double progress() const { return duration > 0 ? std::min(1.0, static_cast<double>(elapsed) / duration) : 1; }
    bool active() const { return part == AttackPhase::Active; }
    bool isCharging() const { return active() && params.effect == AbilityEffect::Charge; }
    bool isLeaping() const { return active() && elapsed < leapAirTicks; }
    /// Its hit shape, if it has one, hurts in this tick.
    bool isHitboxActive() const { return active() && !isLeaping(); }
    bool armoured() const { return params.superArmor && part != AttackPhase::Recovery; }
    /// One of its `hits` starts in this tick.
    bool startsHitThisTick() const {
        const auto hitIndexAt = [&](Tick tick) {
            return (tick - leapAirTicks) * params.hits / std::max(1, duration - leapAirTicks);
        };
        return isHitboxActive() && (elapsed == leapAirTicks || hitIndexAt(elapsed) != hitIndexAt(elapsed - 1));
    }
    bool isAiming() const {
        return part == AttackPhase::Windup && elapsed < secondsToTicks(params.aimLockAfterSeconds);
    }
};

/// One actor's abilities: the one that runs, and when each of them is ready.
struct AbilityState {
    std::optional<AbilityCast> cast;
    std::array<Tick, maxAbilities> cooldownEndTicks{};
    AbilityId lastUsedAbility;
    int consecutiveUseCount = 0;
    std::int32_t castCount = 0;
    /// A bit for each ability that its boss phase leaves out.
    std::uint32_t disabledAbilityMask = 0;
    /// The number of follow-ups so far in the current combo.
    int followUpCount = 0;

    /// Ends the running ability, and starts its cooldown and those of its exclusion group.
    void endCast(std::span<const AbilityDef> abilities, Tick now);

    bool running(AbilityId ability) const { return cast && cast->ability == ability; }
    bool isEnabled(AbilityId ability) const { return (disabledAbilityMask >> ability.index() & 1U) == 0; }
    bool ready(AbilityId ability, Tick now) const {
        return isEnabled(ability) && now >= cooldownEndTicks[ability.index()];
    }
};

/// Starts, runs and ends one actor's abilities, and reports each phase.
struct AbilityCaster {
    AbilityState& abilityState;
    std::span<const AbilityDef> abilities;
    /// Not valid for the player.
    ArchetypeId kind;
    EventSink report;

    void begin(AbilityId ability, Vec2 aim) const;
    /// The same, with other numbers than the ability's own.
    void begin(AbilityId ability, Vec2 aim, const AbilityParams& params) const;
    /// Call once a tick, before any ability may begin, so that each phase lasts exactly its ticks.
    void advance() const;
    /// Ends the active phase early, as a charge does at a wall.
    void endActivePhaseEarly() const;
    void interrupt() const;

private:
    void enterPhase(AttackPhase part) const;
};

} // namespace ledgehound
