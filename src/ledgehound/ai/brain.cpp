#include <ledgehound/ai/brain.hpp>

namespace ledgehound {
namespace {

/// It does not turn for a player this nearly overhead, or it would spin.
constexpr double turningGap = 0.05;

void takeAim(const Brain& brain) {
    std::optional<Cast>& cast = brain.self.arsenal.cast;
    if (!cast || !brain.quarry.present) return;
    brain.facePlayer();
    cast->aim = brain.quarry.box.centre();
    cast->heading = normalized(cast->aim - brain.self.body.centre());
}

/// A string goes on whether or not the player is still in range, as a single attack does.
void followUp(const Brain& brain) {
    const Enemy& self = brain.self;
    const std::vector<AbilityDef>& abilities = brain.def().abilities;
    const AbilityId next = findAbility(abilities, abilities[self.arsenal.last.index()].followUp);
    if (next.valid() && self.arsenal.ready(next, brain.now()) && brain.quarry.present && brain.playerInSenseRadius())
        brain.begin(next);
}

} // namespace

bool Brain::withinLeash(Vec2 feet) const {
    const double leash = def().senses.leashRadius;
    return leash == 0 || distance(feet, self.mind.home) <= leash;
}

Facing Brain::facingToPlayer() const {
    const double gap = quarry.box.centre().x - self.body.position.x;
    return quarry.present && std::abs(gap) > turningGap ? facingAlong(gap, self.facing) : self.facing;
}

Situation Brain::situation() const {
    return {.now = now(),
            .alive = self.alive(),
            .grounded = self.body.grounded() || def().move.kind != Locomotion::Ground,
            .hasSight = self.awareness.seesPlayer,
            .centre = self.body.centre(),
            .target = quarry.present ? std::optional{quarry.box.centre()} : std::nullopt,
            // An attack begins by turning, so one that is about to attack measures its ranges as if it had.
            .facing = self.engaged() && !self.arsenal.cast ? facingToPlayer() : self.facing};
}

void Brain::begin(AbilityId ability) const {
    self.agent.stop();
    caster().begin(ability, quarry.box.centre());
    takeAim(*this);
}

void Brain::runAbility() const {
    const std::optional<Cast>& cast = self.arsenal.cast;
    if (!cast) return;
    if (cast->aiming()) takeAim(*this);
    caster().advance();
    if (!cast) followUp(*this);
}

} // namespace ledgehound
