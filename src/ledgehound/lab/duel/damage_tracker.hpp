#pragma once

#include <ledgehound/lab/duel/duel.hpp>

#include <span>
#include <vector>

namespace ledgehound {

/// Empty statistics, with a row for each of the enemy's attacks and each other source of damage.
DuelStats makeEmptyDuelStats(const EnemyDef& enemy);

/// Adds one fight's attacks and damage to their rows. An event names only the attacker, so this tracks projectiles too.
class DamageTracker {
public:
    DamageTracker(const EnemyDef& def, ActorId enemyId, DuelStats& stats)
        : def_(def), enemyId_(enemyId), stats_(stats) {}

    /// Call after each tick, with that tick's events.
    void recordTick(std::span<const Event> events, const State& state);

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
    DuelStats& stats_;
    /// The enemy's projectiles after the previous tick.
    std::vector<TrackedProjectile> trackedProjectiles_;
    AbilityId lastActiveAbility_;
    std::int32_t lastCountedCastSerial_ = 0;
};

} // namespace ledgehound
