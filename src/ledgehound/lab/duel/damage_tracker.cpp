#include <ledgehound/lab/duel/damage_tracker.hpp>

#include <algorithm>
#include <cmath>
#include <set>
#include <string>
#include <utility>

namespace ledgehound {
namespace {

constexpr std::string_view contactDamageLabel = "(contact)";
constexpr std::string_view summonDamageLabel = "(summons)";
constexpr std::string_view burnDamageLabel = "(burn)";
constexpr std::string_view terrainDamageLabel = "(terrain)";
constexpr std::string_view propDamageLabel = "(props)";

} // namespace

std::string makeStatsRowPrefix(const Data& data, const DuelEnemies& kinds, ArchetypeId kind) {
    return std::ranges::count(kinds, kind) == std::ssize(kinds) ? "" : data.enemy(kind).id + " ";
}

DuelStats makeEmptyDuelStats(const Data& data, const DuelEnemies& kinds) {
    DuelStats stats;
    const std::set<ArchetypeId> distinct{kinds.begin(), kinds.end()};
    for (const ArchetypeId kind : distinct) {
        const std::vector<AbilityDef>& abilities = data.enemy(kind).abilities;
        const std::string prefix = makeStatsRowPrefix(data, kinds, kind);
        double weights = 0;
        for (const AbilityDef& ability : abilities)
            if (ability.category == AbilityCategory::Attack)
                weights += ability.weight * static_cast<double>(distinct.size());
        for (const AbilityDef& ability : abilities) {
            if (ability.category == AbilityCategory::Attack)
                stats.attacks.push_back({prefix + ability.id, weights > 0 ? ability.weight / weights : 0});
            else if (ability.tracks.size() > 0 ||
                     !EnumSet{AbilityEffect::Teleport, AbilityEffect::Summon}.has(ability.params.effect))
                stats.attacks.push_back({prefix + ability.id});
        }
    }
    for (const std::string_view other :
         {contactDamageLabel, summonDamageLabel, burnDamageLabel, terrainDamageLabel, propDamageLabel})
        stats.attacks.push_back({std::string{other}});
    return stats;
}

void DamageTracker::recordTick(std::span<const Event> events, const State& state, FunctionRef<bool(ActorId)> isBlamed) {
    for (std::size_t index = 0; index < events.size(); ++index) {
        const Event& event = events[index];
        if (const auto* const attack = event.as<AttackPhaseChanged>(); attack != nullptr && event.actor == enemyId_) {
            if (attack->part == AttackPhase::Active) lastActiveAbility_ = attack->ability;
            DuelStats::AttackStats* const row = findAttackStats(def_.abilities[attack->ability.index()].id);
            if (row != nullptr && attack->part == AttackPhase::Windup) ++row->uses;
        } else if (const auto* const harm = event.as<ActorDamaged>();
                   harm != nullptr && event.actor == playerId && isBlamed(harm->source)) {
            if (DuelStats::AttackStats* const row =
                    findAttackStats(findDamageSource(*harm, events.subspan(index), state))) {
                ++row->hits;
                row->damage += std::llround(harm->amount * DuelStats::damageUnitsPerHp);
            }
        }
    }
    // A swing that touched only an invulnerable player must not take the blame for a later touch.
    if (const Enemy* const enemy = state.find(enemyId_); enemy && enemy->abilityState.cast &&
                                                         enemy->abilityState.cast->hasHitTarget &&
                                                         !enemy->abilityState.cast->activity.hits)
        lastCountedCastSerial_ = enemy->abilityState.cast->swingId;
    trackProjectiles(state);
}

std::string_view DamageTracker::findDamageSource(const ActorDamaged& harm, std::span<const Event> later,
                                                 const State& state) {
    if (!harm.source.valid()) return terrainDamageLabel;
    // Projectiles are updated before all other damage, and one that does damage ends at once.
    const auto ended =
        std::ranges::find_if(later, [](const Event& event) { return event.as<ProjectileEnded>() != nullptr; });
    if (ended == later.end() && harm.direction == Vec2{}) return burnDamageLabel;
    // The credit for a prop goes to whoever set it moving.
    if (isPropId(harm.source) || harm.source == playerId) return propDamageLabel;
    if (harm.source != enemyId_) return summonDamageLabel;
    if (ended != later.end()) {
        const AbilityId ability = findFiringAbility(ended->as<ProjectileEnded>()->at);
        return ability.valid() ? std::string_view{def_.abilities[ability.index()].id} : contactDamageLabel;
    }

    const Enemy* const attacker = state.find(enemyId_);
    const bool swung = attacker != nullptr && attacker->abilityState.cast &&
                       attacker->abilityState.cast->hasHitTarget &&
                       std::exchange(lastCountedCastSerial_, attacker->abilityState.cast->swingId) !=
                           attacker->abilityState.cast->swingId;
    if (!lastActiveAbility_.valid() || (!swung && def_.body.contactDamageSpec.damage > 0)) return contactDamageLabel;
    return def_.abilities[lastActiveAbility_.index()].id;
}

AbilityId DamageTracker::findFiringAbility(Vec2 end) const {
    const auto gap = [&](const TrackedProjectile& tracked) { return distance(tracked.projectile.position, end); };
    const auto nearest = std::ranges::min_element(trackedProjectiles_, {}, gap);
    // With none that near, it was fired in this very tick.
    const bool found = nearest != trackedProjectiles_.end() &&
                       gap(*nearest) <= 2 * length(nearest->projectile.motion.velocity) * secondsPerTick;
    return found ? nearest->ability : lastActiveAbility_;
}

void DamageTracker::trackProjectiles(const State& state) {
    std::vector<TrackedProjectile> stillTracked;
    for (const Projectile& shot : state.projectiles) {
        if (shot.owner != enemyId_) continue;
        const auto known = std::ranges::find_if(trackedProjectiles_, [&](const TrackedProjectile& tracked) {
            return tracked.projectile.position == shot.previousPosition &&
                   tracked.projectile.expiryTick == shot.expiryTick;
        });
        stillTracked.push_back({shot, known == trackedProjectiles_.end() ? lastActiveAbility_ : known->ability});
    }
    trackedProjectiles_ = std::move(stillTracked);
}

DuelStats::AttackStats* DamageTracker::findAttackStats(std::string_view name) {
    const auto row =
        std::ranges::find(stats_.attacks, name.starts_with('(') ? std::string{name} : rowPrefix_ + std::string{name},
                          &DuelStats::AttackStats::ability);
    return row == stats_.attacks.end() ? nullptr : &*row;
}

} // namespace ledgehound
