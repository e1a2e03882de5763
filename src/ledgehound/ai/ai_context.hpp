#pragma once

#include <ledgehound/ai/senses/senses.hpp>
#include <ledgehound/combat/attack_selector.hpp>
#include <ledgehound/nav/agent/navigator.hpp>
#include <ledgehound/nav/nav_world.hpp>

namespace ledgehound {

/// References to one enemy and to everything that its AI may read in one tick. It owns nothing, and is made when
/// needed.
struct AiContext {
    Enemy& self;
    const Archetype& kind;
    AiTarget target;
    const NavWorld& navWorld;
    Navigator& navigator;
    /// The patrol points that the room gives it, if any.
    std::span<const Vec2> roomPatrolPoints;
    EventSink report;
    /// The archetype's parameters at the current speed, so that it takes only links that are proven at that speed.
    AgentParams profile = kind.profile.withSpeedScale(self.speedMultiplier(report.tick));
    /// Where its choices of attack are noted, if anywhere.
    std::vector<AttackDecision>* attackDecisions = nullptr;

    Tick now() const { return report.tick; }
    const EnemyDef& def() const { return *kind.def; }
    AbilityCaster caster() const { return {self.abilityState, def().abilities, self.kind, report}; }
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
    /// It knows where the player is in this very tick.
    bool isTrackingPlayer() const { return self.awareness.lastKnownPositionTick == now(); }
    bool isPlayerInSenseRadius() const { return self.awareness.isPlayerWithin(kind.senseRadius()); }
    /// It tracks the player, and has not given up on it.
    bool isInterestedInPlayer() const { return isTrackingPlayer() && !self.fsm.pursuit.ignoringPlayer; }
    Leash leash() const { return {self.fsm.home, def().senses.leashRadius}; }
    bool isWithinLeash(Vec2 feet) const { return leash().allows(feet); }
    Facing facingToPlayer() const;
    /// One with a `turn_time` turns only once it has been asked to, tick after tick, for that long.
    void turnTo(Facing facing) const;
    void facePlayer() const { turnTo(facingToPlayer()); }

    AttackContext attackContext() const;
    AttackRatings attackRatings() const {
        return rateAttacks(def().abilities, def().brain.selection, self.abilityState, attackContext());
    }
    /// No attack begins on a link, in spikes, inside another enemy, without an attack token, or before an enemy with a
    /// `turn_time` faces the player.
    bool isFreeToAttack() const;
    /// Stops, faces the player and winds up.
    void beginAbility(AbilityId ability) const;
    /// Runs an ability at `aim` with no wind-up. A leap lands, and a teleport ends, on the safe floor nearest to it.
    void beginAbilityWithoutWindup(AbilityId ability, Vec2 aim) const;
    /// Call once a tick: runs the ability under way, turns with its aim, and goes on to its follow-up.
    void updateAbility() const;
};

} // namespace ledgehound
