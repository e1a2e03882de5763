#include <ledgehound/lab/duelling/ledger.hpp>

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

namespace ledgehound {
namespace {

constexpr std::string_view byContact = "(contact)";
constexpr std::string_view bySummons = "(summons)";
constexpr std::string_view byBurn = "(burn)";
constexpr std::string_view byTerrain = "(terrain)";

} // namespace

DuelTally blankTally(const EnemyDef& enemy) {
    double weights = 0;
    for (const AbilityDef& ability : enemy.abilities)
        if (ability.category == Category::Attack) weights += ability.weight;
    DuelTally tally;
    for (const AbilityDef& ability : enemy.abilities) {
        if (ability.category == Category::Attack)
            tally.attacks.push_back({ability.id, weights > 0 ? ability.weight / weights : 0});
        else if (!EnumSet{Effect::Teleport, Effect::Summon}.has(ability.technique.effect))
            tally.attacks.push_back({ability.id});
    }
    for (const std::string_view other : {byContact, bySummons, byBurn, byTerrain})
        tally.attacks.push_back({std::string{other}});
    return tally;
}

void HarmLedger::book(std::span<const Event> events, const State& state) {
    for (std::size_t index = 0; index < events.size(); ++index) {
        const Event& event = events[index];
        if (const auto* const attack = event.as<Attacked>(); attack != nullptr && event.actor == foe_) {
            if (attack->part == AttackPart::Active) lastActive_ = attack->ability;
            DuelTally::Attack* const row = rowOf(def_.abilities[attack->ability.index()].id);
            if (row != nullptr && attack->part == AttackPart::Windup) ++row->uses;
        } else if (const auto* const harm = event.as<Damaged>(); harm != nullptr && event.actor == playerId) {
            if (DuelTally::Attack* const row = rowOf(blame(*harm, events.subspan(index), state))) {
                ++row->hits;
                row->damage += std::llround(harm->amount * DuelTally::partsOfHp);
            }
        }
    }
    followShots(state);
}

std::string_view HarmLedger::blame(const Damaged& harm, std::span<const Event> later, const State& state) {
    if (!harm.source.valid()) return byTerrain;
    // Shots fly before all other harm is done, and one that hurts ends at once.
    const auto ended = std::ranges::find_if(later, [](const Event& event) { return event.as<ShotEnded>() != nullptr; });
    if (ended == later.end() && harm.direction == Vec2{}) return byBurn;
    if (harm.source != foe_) return bySummons;
    if (ended != later.end()) return def_.abilities[shooterOf(ended->as<ShotEnded>()->at).index()].id;

    const Enemy* const foe = state.find(foe_);
    const bool swung = foe != nullptr && foe->arsenal.cast && foe->arsenal.cast->landed &&
                       std::exchange(bookedSwing_, foe->arsenal.cast->serial) != foe->arsenal.cast->serial;
    if (!lastActive_.valid() || (!swung && def_.body.contact.damage > 0)) return byContact;
    return def_.abilities[lastActive_.index()].id;
}

AbilityId HarmLedger::shooterOf(Vec2 end) const {
    const auto gap = [&](const Tracer& tracer) { return distance(tracer.shot.position, end); };
    const auto nearest = std::ranges::min_element(tracers_, {}, gap);
    // With none that near, it was fired in this very tick.
    const bool found = nearest != tracers_.end() && gap(*nearest) <= 2 * length(nearest->shot.velocity) * tickSeconds;
    return found ? nearest->ability : lastActive_;
}

void HarmLedger::followShots(const State& state) {
    std::vector<Tracer> tracers;
    for (const Projectile& shot : state.projectiles) {
        if (shot.owner != foe_) continue;
        const auto known = std::ranges::find_if(tracers_, [&](const Tracer& tracer) {
            return tracer.shot.position == shot.previous && tracer.shot.endsAt == shot.endsAt;
        });
        tracers.push_back({shot, known == tracers_.end() ? lastActive_ : known->ability});
    }
    tracers_ = std::move(tracers);
}

DuelTally::Attack* HarmLedger::rowOf(std::string_view name) {
    const auto row = std::ranges::find(tally_.attacks, name, &DuelTally::Attack::ability);
    return row == tally_.attacks.end() ? nullptr : &*row;
}

} // namespace ledgehound
