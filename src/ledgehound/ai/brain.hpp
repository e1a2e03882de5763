#pragma once

#include <ledgehound/ai/senses.hpp>
#include <ledgehound/combat/selector.hpp>
#include <ledgehound/nav/atlas.hpp>
#include <ledgehound/nav/navigator.hpp>

namespace ledgehound {

/// One enemy in one tick, with all that it may consult. It holds nothing of its own, and is made when needed.
struct Brain {
    Enemy& self;
    const Kind& kind;
    Quarry quarry;
    const Atlas& atlas;
    Navigator& navigator;
    /// The patrol points that the room gives it, if any.
    std::span<const Vec2> givenPatrol;
    Reporter report;
    /// Its kind's at its present pace, so that it takes only the links that are proven at that speed.
    Profile profile = kind.profile.paced(self.pace(report.tick));
    /// Where its choices of attack are noted, if anywhere.
    std::vector<Decision>* decisions = nullptr;

    Tick now() const { return report.tick; }
    const EnemyDef& def() const { return *kind.def; }
    Caster caster() const { return {self.arsenal, def().abilities, self.kind, report}; }
    Traveller traveller() const { return {self.agent, self.body, profile, kind.reaches, def().move.kind, report}; }

    /// Whether `seconds` have gone by since `since`, if there is such a tick.
    bool lasted(std::optional<Tick> since, double seconds) const { return since && now() - *since >= ticksIn(seconds); }
    /// It knows where the player is in this very tick.
    bool tracksPlayer() const { return self.awareness.lastKnownAt == now(); }
    bool playerInSenseRadius() const { return self.awareness.within(kind.senseRadius()); }
    /// It tracks the player, and has not given up on it.
    bool heedsPlayer() const { return tracksPlayer() && !self.mind.pursuit.ignoring; }
    Leash leash() const { return {self.mind.home, def().senses.leashRadius}; }
    bool withinLeash(Vec2 feet) const { return leash().allows(feet); }
    Facing facingToPlayer() const;
    /// One with a `turn_time` turns only once it has been asked to, tick after tick, for that long.
    void turnTo(Facing facing) const;
    void facePlayer() const { turnTo(facingToPlayer()); }

    Situation situation() const;
    Options options() const { return weigh(def().abilities, def().brain.selection, self.arsenal, situation()); }
    /// No attack begins in the middle of a link, in spikes, from inside another enemy, out of turn, or before a slow
    /// turner faces the player.
    bool freeToAttack() const;
    /// Stops, faces the player and winds up.
    void begin(AbilityId ability) const;
    /// Runs an ability at `aim` with no wind-up. A leap lands, and a teleport ends, on the safe floor nearest to it.
    void perform(AbilityId ability, Vec2 aim) const;
    /// Call once a tick: runs the ability under way, turns with its aim, and goes on to its follow-up.
    void runAbility() const;
};

} // namespace ledgehound
