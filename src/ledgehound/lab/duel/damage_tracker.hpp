#pragma once

#include <ledgehound/lab/duel/duel.hpp>

#include <span>
#include <vector>

namespace ledgehound {

/// What comes before the ids of a kind's abilities: nothing if only one kind fights.
std::string makeStatsRowPrefix(const Data& data, const DuelEnemies& kinds, ArchetypeId kind);
/// Empty statistics, with a row for each attack of the enemies and each other source of damage.
DuelStats makeEmptyDuelStats(const Data& data, const DuelEnemies& kinds);

/// Adds one enemy's attacks and damage in one fight to their rows. An event names only the attacker, so this tracks
/// projectiles too.
class DamageTracker {
public:
    /// `rowPrefix` comes before the ids of its abilities.
    DamageTracker(const EnemyDef& def, ActorId enemyId, std::string rowPrefix, DuelStats& stats)
        : def_(def), enemyId_(enemyId), rowPrefix_(std::move(rowPrefix)), stats_(stats) {}

    /// Call after each tick, with that tick's events. It counts the damage from the sources that `isBlamed` accepts.
    void recordTick(std::span<const Event> events, const State& state, FunctionRef<bool(ActorId)> isBlamed);

private:
    struct TrackedProjectile {
        Projectile projectile;
        AbilityId ability;
    };

    std::string_view findDamageSource(const ActorDamaged& harm, std::span<const Event> later, const State& state);
    AbilityId findFiringAbility(Vec2 end) const;
    void trackProjectiles(const State& state);
    DuelStats::AttackStats* findAttackStats(std::string_view name);

    const EnemyDef& def_;
    ActorId enemyId_;
    std::string rowPrefix_;
    DuelStats& stats_;
    /// The enemy's projectiles after the previous tick.
    std::vector<TrackedProjectile> trackedProjectiles_;
    AbilityId lastActiveAbility_;
    std::int32_t lastCountedCastSerial_ = 0;
};

} // namespace ledgehound
