#pragma once

#include <ledgehound/ai/senses/senses.hpp>
#include <ledgehound/combat/ability_runner.hpp>
#include <ledgehound/combat/attack_selector.hpp>
#include <ledgehound/nav/agent/navigator.hpp>
#include <ledgehound/nav/nav_world.hpp>

namespace ledgehound {

/// References to one enemy and to everything that its AI may read in one tick. It owns nothing, and is made when
/// needed.
struct AiContext {
    Enemy& self;
    const Archetype& kind;
    Target target;
    const NavWorld& navWorld;
    Navigator& navigator;
    /// The patrol points that the room gives it, if any.
    std::span<const Vec2> roomPatrolPoints;
    EventSink report;
    Movesets movesets;
    const std::vector<Target>& targets;
    /// The archetype's parameters at the current speed, so that it takes only links that are proven at that speed.
    AgentParams profile = kind.profile.withSpeedScale(self.speedMultiplier(report.tick));
    /// Where its choices of attack are noted, if anywhere.
    std::vector<AttackDecision>* attackDecisions = nullptr;

    Tick now() const { return report.tick; }
    const EnemyDef& def() const { return *kind.def; }
    /// With their effects expanded.
    const std::vector<AbilityDef>& abilities() const { return kind.moveset->abilities; }
    CombatContext combat() const { return {self, movesets, targets, navWorld.terrain(), report}; }
    AbilityRunner abilityRunner() const { return {combat()}; }
    /// The same, with another actor as its target.
    AiContext withTarget(ActorId other) const;
    /// It turns navigation's outcomes into events, and must not outlive this context.
    AgentContext agentContext() const {
        const auto emitEvent = [this](const NavAgentEvent& outcome) {
            if (const auto* link = std::get_if<LinkPhaseEvent>(&outcome))
                report(Linked{link->kind, link->phase});
            else
                report(PathFailed{});
        };
        return {self.agent, self.body, profile, kind.attackRanges, def().move.kind, now(), emitEvent};
    }

    /// Whether `seconds` have gone by since `since`, if there is such a tick.
    bool haveSecondsElapsedSince(std::optional<Tick> since, double seconds) const {
        return since && now() - *since >= secondsToTicks(seconds);
    }
    /// It knows where its target is in this very tick.
    bool isTrackingTarget() const { return self.awareness.lastKnownPositionTick == now(); }
    bool isTargetInSenseRadius() const { return self.awareness.isTargetWithin(kind.senseRadius()); }
    /// It tracks its target, and has not given up on it.
    bool isInterestedInTarget() const { return isTrackingTarget() && !self.fsm.pursuit.ignoringTarget; }
    Leash leash() const { return {self.fsm.home, def().senses.leashRadius}; }
    bool isWithinLeash(Vec2 feet) const { return leash().allows(feet); }
    Facing facingToTarget() const;
    /// One with a `turn_time` turns only once it has been asked to, tick after tick, for that long.
    void turnTo(Facing facing) const;
    void faceTarget() const { turnTo(facingToTarget()); }

    AttackContext attackContext() const;
    AttackRatings attackRatings() const {
        return rateAttacks(abilities(), def().brain.selection, self.abilityState, attackContext());
    }
    /// No attack begins on a link, in spikes, inside another enemy, without an attack token, or before an enemy with a
    /// `turn_time` faces its target.
    bool isFreeToAttack() const;
    /// Stops, faces its target and winds up.
    void beginAbility(AbilityId ability) const;
    /// Runs an ability at `aim` with no wind-up. A leap lands, and a teleport ends, on the safe floor nearest to it.
    void beginAbilityWithoutWindup(AbilityId ability, Vec2 aim) const;
    /// Call once a tick: begins the ability that a reaction asked for, or else runs the one under way, turns with its
    /// aim,
    /// and goes on to its follow-up.
    void updateAbility() const;
};

} // namespace ledgehound
