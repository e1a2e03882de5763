#include <ledgehound/ai/brain.hpp>
#include <ledgehound/ai/spots.hpp>
#include <ledgehound/combat/attack_path.hpp>

namespace ledgehound {
namespace {

/// It does not turn for a player this nearly overhead, or it would spin.
constexpr double turningGap = 0.05;

void chooseArc(const Brain& brain, Cast& cast, const Box& target) {
    if (cast.technique.effect != Effect::Projectile || cast.technique.shot.arcHeight == 0) return;
    const AttackPath path{cast.technique, brain.self.body, brain.self.facing, brain.kind.walks(), target};
    cast.arcScale = clearArcScale(path, brain.atlas.terrain()).value_or(1);
}

void takeAim(const Brain& brain) {
    std::optional<Cast>& cast = brain.self.arsenal.cast;
    if (!cast || !brain.quarry.present) return;
    brain.facePlayer();
    cast->aim = brain.quarry.box.centre();
    cast->heading = normalized(cast->aim - brain.self.body.centre());
    chooseArc(brain, *cast, brain.quarry.box);
    chooseSpot(brain, *cast, false);
}

/// A string goes on whether or not the player is still in range, as a single attack does. One that names its
/// own start still ends.
void followUp(const Brain& brain) {
    Enemy& self = brain.self;
    const std::vector<AbilityDef>& abilities = brain.def().abilities;
    const AbilityId next = findAbility(abilities, abilities[self.arsenal.last.index()].followUp);
    const int followUps = self.arsenal.followUps + 1;
    if (!next.valid() || !self.arsenal.ready(next, brain.now()) || followUps >= static_cast<int>(maxAbilities)) return;
    if (!brain.quarry.present || !brain.playerInSenseRadius() || self.tactics.waiting) return;
    brain.begin(next);
    self.arsenal.followUps = followUps;
}

} // namespace

Facing Brain::facingToPlayer() const {
    const double gap = quarry.box.centre().x - self.body.position.x;
    return quarry.present && std::abs(gap) > turningGap ? facingAlong(gap, self.facing) : self.facing;
}

void Brain::turnTo(Facing facing) const {
    if (facing == self.facing) return;
    // A resting brain asks only in every second tick.
    constexpr Tick longestPause = 2;
    Tactics& tactics = self.tactics;
    if (now() - tactics.pivotAt > longestPause) tactics.pivotSince = now();
    tactics.pivotAt = now();
    if (!lasted(tactics.pivotSince, def().move.turnTime)) return;
    self.facing = facing;
    tactics.pivotAt = longAgo;
}

bool Brain::freeToAttack() const {
    const bool mustTurn = def().move.turnTime > 0 && facingToPlayer() != self.facing;
    return !self.agent.inLink() && !self.agent.crowded && !self.body.inHazard && !self.tactics.waiting && !mustTurn;
}

Situation Brain::situation() const {
    return {.now = now(),
            .alive = self.alive(),
            .grounded = self.body.grounded() || def().move.kind != Locomotion::Ground,
            .hasSight = self.awareness.seesPlayer,
            .centre = self.body.centre(),
            .target = quarry.present ? std::optional{quarry.box.centre()} : std::nullopt,
            // An attack begins by turning, so one that is about to attack measures its ranges as if it had.
            .facing = (self.engaged() || self.mind.pursuit.giveUps > 0) && !self.arsenal.cast ? facingToPlayer()
                                                                                              : self.facing,
            .summons = self.tactics.summons,
            .summoned = self.tactics.summoner.valid(),
            .terrain = &atlas.terrain(),
            .size = self.body.size,
            .targetSize = quarry.box.size(),
            .walks = kind.walks()};
}

void Brain::begin(AbilityId ability) const {
    self.agent.stop();
    caster().begin(ability, quarry.box.centre());
    if (self.arsenal.cast) self.arsenal.cast->spot = self.body.position;
    takeAim(*this);
}

void Brain::perform(AbilityId ability, Vec2 aim) const {
    Technique technique = def().abilities[ability.index()].technique;
    technique.windup = 0;
    self.agent.stop();
    caster().begin(ability, aim, technique);
    if (!self.arsenal.cast) return;
    self.facing = facingAlong(aim.x - self.body.position.x, self.facing);
    self.arsenal.cast->heading = normalized(aim - self.body.centre());
    chooseArc(*this, *self.arsenal.cast, Box::around(aim, quarry.box.size()));
    chooseSpot(*this, *self.arsenal.cast, true);
}

void Brain::runAbility() const {
    const std::optional<Cast>& cast = self.arsenal.cast;
    if (!cast) return;
    if (cast->aiming()) takeAim(*this);
    caster().advance();
    if (!cast) followUp(*this);
}

} // namespace ledgehound
