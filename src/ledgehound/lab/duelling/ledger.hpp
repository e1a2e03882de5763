#pragma once

#include <ledgehound/lab/duel.hpp>

#include <span>
#include <vector>

namespace ledgehound {

/// A tally of no fights, with a row for each of the enemy's attacks and each other kind of harm.
DuelTally blankTally(const EnemyDef& enemy);

/// Books one fight's attacks and damage to their rows. An event names only who did the harm, so it follows the shots.
class HarmLedger {
public:
    HarmLedger(const EnemyDef& def, ActorId foe, DuelTally& tally) : def_(def), foe_(foe), tally_(tally) {}

    /// Call after each tick, with that tick's events.
    void book(std::span<const Event> events, const State& state);

private:
    struct Tracer {
        Projectile shot;
        AbilityId ability;
    };

    std::string_view blame(const Damaged& harm, std::span<const Event> later, const State& state);
    AbilityId shooterOf(Vec2 end) const;
    void followShots(const State& state);
    DuelTally::Attack* rowOf(std::string_view name);

    const EnemyDef& def_;
    ActorId foe_;
    DuelTally& tally_;
    /// The foe's shots as they were after the tick before.
    std::vector<Tracer> tracers_;
    AbilityId lastActive_;
    std::int32_t bookedSwing_ = 0;
};

} // namespace ledgehound
