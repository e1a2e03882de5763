#include <ledgehound/combat/attack_path.hpp>
#include <ledgehound/combat/selector.hpp>

namespace ledgehound {
namespace {

bool eligible(const Option& option) { return option.eligibility == Eligibility::Eligible; }

bool excluded(const AbilityDef& ability, std::span<const AbilityDef> abilities, const Arsenal& arsenal) {
    return arsenal.cast && !ability.exclusionGroup.empty() &&
           ability.exclusionGroup == abilities[arsenal.cast->ability.index()].exclusionGroup;
}

Eligibility standingOf(const Trigger& trigger, Vec2 target, const Situation& situation) {
    const double apart = distance(triggerCentre(trigger, situation.centre, situation.facing), target);
    if (apart > trigger.radius) return Eligibility::OutOfRange;
    if (apart < trigger.minRange) return Eligibility::TooClose;
    if (trigger.maxHeightGap > 0 && std::abs(target.y - situation.centre.y) > trigger.maxHeightGap)
        return Eligibility::HeightGap;
    if (trigger.needsSight && !situation.hasSight) return Eligibility::NoSight;
    if (trigger.needsGround && !situation.grounded) return Eligibility::NotGrounded;
    return Eligibility::Eligible;
}

bool blockedByTerrain(const Technique& technique, const Situation& situation) {
    const Body attacker{.position = situation.centre - Vec2{0, situation.size.y / 2}, .size = situation.size};
    const Box target = Box::around(*situation.target, situation.targetSize);
    return situation.terrain != nullptr &&
           isBlocked({technique, attacker, situation.facing, situation.walks, target}, *situation.terrain);
}

/// The limit gives way when nothing else is eligible, or an enemy with one attack would stop fighting.
void limitRepeats(Options& options, std::span<const AbilityDef> abilities, const Arsenal& arsenal) {
    if (!arsenal.last.valid()) return;
    const int limit = abilities[arsenal.last.index()].maxRepeats;
    Option& last = options[arsenal.last.index()];
    if (limit > 0 && arsenal.repeats >= limit && eligible(last) && std::ranges::count_if(options, eligible) > 1)
        last.eligibility = Eligibility::Repeated;
}

/// False if there is no weight to share out.
bool shareByWeight(Options& options, std::span<const AbilityDef> abilities) {
    double total = 0;
    for (std::size_t index = 0; index < options.size(); ++index)
        if (eligible(options[index])) total += abilities[index].weight;
    if (total <= 0) return false;
    for (std::size_t index = 0; index < options.size(); ++index)
        if (eligible(options[index])) options[index].chance = abilities[index].weight / total;
    return true;
}

void giveToHighest(Options& options, std::span<const AbilityDef> abilities) {
    AbilityId best;
    for (std::size_t index = 0; index < options.size(); ++index)
        if (eligible(options[index]) && (!best.valid() || abilities[index].priority > abilities[best.index()].priority))
            best = AbilityId::at(index);
    if (best.valid()) options[best.index()].chance = 1;
}

} // namespace

Eligibility eligibilityOf(AbilityId ability, std::span<const AbilityDef> abilities, const Arsenal& arsenal,
                          const Situation& situation) {
    const AbilityDef& def = abilities[ability.index()];
    if (!situation.alive) return Eligibility::OwnerDead;
    if (!situation.target) return Eligibility::NoTarget;
    if (arsenal.running(ability)) return Eligibility::Running;
    if (!arsenal.allows(ability)) return Eligibility::OtherPhase;
    if (!arsenal.ready(ability, situation.now)) return Eligibility::CoolingDown;
    if (excluded(def, abilities, arsenal)) return Eligibility::Excluded;
    if (def.technique.effect == Effect::Summon && (situation.summoned || situation.summons >= def.technique.summon.cap))
        return Eligibility::EnoughSummons;
    const Eligibility standing = standingOf(def.technique.trigger, *situation.target, situation);
    return standing == Eligibility::Eligible && blockedByTerrain(def.technique, situation) ? Eligibility::Blocked
                                                                                           : standing;
}

Options weigh(std::span<const AbilityDef> abilities, Selection mode, const Arsenal& arsenal,
              const Situation& situation) {
    Options options;
    for (std::size_t index = 0; index < abilities.size(); ++index)
        options.push({abilities[index].category == Category::Attack
                          ? eligibilityOf(AbilityId::at(index), abilities, arsenal, situation)
                          : Eligibility::NotAnAttack});
    limitRepeats(options, abilities, arsenal);
    if (mode == Selection::Priority || !shareByWeight(options, abilities)) giveToHighest(options, abilities);
    return options;
}

AbilityId choose(const Options& options, Random& random) {
    // If rounding leaves the chances just short of 1, the last that has any takes the rest.
    AbilityId chosen;
    double draw = random.unit();
    for (std::size_t index = 0; index < options.size() && draw >= 0; ++index) {
        if (options[index].chance <= 0) continue;
        chosen = AbilityId::at(index);
        draw -= options[index].chance;
    }
    return chosen;
}

} // namespace ledgehound
