#include <ledgehound/ai/distance.hpp>
#include <ledgehound/ai/fighting.hpp>
#include <ledgehound/combat/hit_shape.hpp>

namespace ledgehound {
namespace {

/// A search is spent in this many looks, to one side and the other in turn.
constexpr Tick searchLooks = 3;

/// With nothing ready, any weapon's range will do, so that it holds its distance while they cool down.
Goal fightingGoal(const Brain& brain) {
    ReachSet ready = 0;
    for (std::size_t index = 0; index < brain.def().abilities.size(); ++index)
        if (brain.self.arsenal.ready(AbilityId::at(index), brain.now())) ready |= 1U << index;
    ready &= brain.kind.weapons;
    const ReachSet allowed = brain.kind.weapons & ~brain.self.arsenal.barred;
    return {brain.self.awareness.lastKnown, ready != 0 ? ready : allowed, allowed};
}

/// Keeps the tick since which something has held without a break.
void timeWhile(bool holds, std::optional<Tick>& since, Tick now) {
    since = holds ? std::optional{since.value_or(now)} : std::nullopt;
}

/// It stands where none of its attacks will ever do, and the player is not coming any nearer.
bool standsOutOfPosition(const Brain& brain) {
    const Enemy& self = brain.self;
    if (self.mind.pursuit.stalledFor == 0 || self.agent.moving() || self.agent.inLink() || self.queued()) return false;
    if (brain.kind.weapons == brain.kind.reaches.touch()) return !brain.kind.pursues();
    const ReachSet allowed = brain.kind.weapons & ~self.arsenal.barred;
    return weaponsOutOfPosition(brain) == allowed;
}

void closeIn(const Brain& brain) {
    Enemy& self = brain.self;
    self.mind.searchingSince.reset();
    if (brain.kind.pursues() && holdDistance(brain)) return;
    const bool touches = brain.kind.weapons == brain.kind.reaches.touch() && inTouch(self.body.box(), brain.quarry.box);
    if (brain.kind.pursues() && !touches)
        self.agent.moveTo(fightingGoal(brain));
    else
        self.agent.stop();
    // A slow turner must keep at it, even while a restless player gives it a new goal in every tick.
    const bool stands = !self.agent.moving() || (brain.def().move.turnTime > 0 && self.body.velocity.x == 0);
    if (stands && !self.agent.inLink()) brain.facePlayer();
    timeWhile(self.agent.pathFailed || standsOutOfPosition(brain), self.mind.blockedSince, brain.now());
}

void search(const Brain& brain) {
    Enemy& self = brain.self;
    self.mind.blockedSince.reset();
    if (!self.mind.searchingSince) {
        if (brain.kind.pursues()) self.agent.moveTo({self.awareness.lastKnown});
        const bool there = distance(self.body.position, self.awareness.lastKnown) < self.body.size.x / 2;
        if (self.agent.moving() && !there) return;
        self.agent.stop();
        self.mind.searchingSince = brain.now();
    }
    const Tick spent = brain.now() - *self.mind.searchingSince;
    const Tick look = std::max(ticksPerSecond / 2, ticksIn(brain.def().senses.searchTime) / searchLooks);
    if (spent > 0 && spent % look == 0) self.facing = facingAlong(-sign(self.facing), self.facing);
}

bool eligible(const Brain& brain, AbilityId ability) {
    return eligibilityOf(ability, brain.def().abilities, brain.self.arsenal, brain.situation()) ==
           Eligibility::Eligible;
}

/// The first of its reflexes that is eligible. Only one that is an attack must wait for its turn.
AbilityId reflexOf(const Brain& brain) {
    const std::vector<AbilityDef>& abilities = brain.def().abilities;
    if (brain.self.agent.inLink()) return {};
    for (const std::string& id : brain.def().brain.reflexes) {
        const AbilityId ability = findAbility(abilities, id);
        if (abilities[ability.index()].category == Category::Attack && !brain.freeToAttack()) continue;
        if (eligible(brain, ability)) return ability;
    }
    return {};
}

} // namespace

void pursue(const Brain& brain) {
    if (brain.tracksPlayer())
        closeIn(brain);
    else
        search(brain);
}

void chase(const Brain& brain) {
    Enemy& self = brain.self;
    if (self.arsenal.cast) return;
    const AbilityId ability = brain.kind.chaseAbility;
    if (const AbilityId reflex = reflexOf(brain); reflex.valid()) {
        brain.begin(reflex);
    } else if (ability.valid() && brain.freeToAttack() && eligible(brain, ability)) {
        brain.begin(ability);
        self.mind.dashed = true;
        self.mind.forgetPursuit();
    } else {
        pursue(brain);
    }
}

bool canAttack(const Brain& brain) {
    if (reflexOf(brain).valid()) return true;
    return brain.freeToAttack() &&
           std::ranges::any_of(brain.options(), [](const Option& option) { return option.chance > 0; });
}

void attack(const Brain& brain) {
    const AbilityId reflex = reflexOf(brain);
    if (reflex.valid()) return brain.begin(reflex);
    const Options options = brain.options();
    if (brain.decisions) brain.decisions->push_back({brain.self.id, options});
    brain.begin(choose(options, brain.self.random));
}

bool wantsTurn(const Brain& brain) {
    // One that is much farther off than those who wait would spend its turn on the way.
    constexpr double lastStretch = 2;
    const Enemy& self = brain.self;
    const BrainDef& def = brain.def().brain;
    if (!self.engaged() || self.reeling() || self.paused() || self.arsenal.cast) return false;
    const bool near =
        brain.kind.pursues() && brain.tracksPlayer() &&
        self.awareness.distance <= std::max({def.waitDistance, def.keepAway, brain.kind.weaponRange}) + lastStretch;
    if (brain.kind.weapons == brain.kind.reaches.touch()) return near;
    const Situation situation = brain.situation();
    for (std::size_t index = 0; index < brain.def().abilities.size(); ++index) {
        const AbilityId ability = AbilityId::at(index);
        if ((brain.kind.weapons >> index & 1U) == 0 || !self.arsenal.ready(ability, brain.now())) continue;
        if (near || eligibilityOf(ability, brain.def().abilities, self.arsenal, situation) == Eligibility::Eligible)
            return true;
    }
    return false;
}

bool canReachWithinLeash(const Brain& brain) {
    if (!brain.withinLeash(brain.self.body.position) || brain.self.agent.inLink()) return false;
    return brain.navigator.secondsTo(brain.traveller(), fightingGoal(brain), brain.leash()).has_value();
}

} // namespace ledgehound
