#pragma once

#include <ledgehound/combat/attack_selector.hpp>
#include <ledgehound/combat/forecast.hpp>
#include <ledgehound/sim/command.hpp>
#include <ledgehound/sim/setup.hpp>
#include <ledgehound/sim/state.hpp>

namespace ledgehound {

struct World;

/// One run of the game, with no window. The same content, setup, commands and buttons give the same states.
class Simulation {
public:
    /// `setup` must have passed `check`.
    Simulation(const Content& content, const Setup& setup);
    /// Continues from a snapshot.
    Simulation(const Content& content, const State& state);
    ~Simulation();
    Simulation(Simulation&&) noexcept;
    Simulation& operator=(Simulation&&) noexcept;

    /// Takes effect at once, and so holds from the next tick.
    void apply(const Command& command);
    /// Runs one tick.
    void step(Buttons held = {});
    /// What has happened since the last call, spawning included. Valid until the next call.
    std::span<const Event> takeEvents();
    /// The hits on a host's targets in the last tick.
    std::span<const TargetHit> targetHits() const;
    /// Restores a snapshot, and keeps the caches that are still valid.
    void restore(const Content& content, const State& state);

    const State& state() const;
    const Content& content() const;
    /// The terrain and navmeshes as they are now.
    const NavWorld& atlas() const;
    const EnemyDef& getEnemyDef(const Enemy& enemy) const { return content().data().enemy(enemy.kind); }

    /// How the attack selector rates each of the enemy's abilities now.
    AttackRatings getAttackRatings(const Enemy& enemy) const;
    /// The ratings of each enemy that chose an attack in the last tick, in the order of their ids.
    std::span<const AttackDecision> attackDecisions() const;
    /// What its running ability will threaten, if everyone else stands still.
    Forecast forecast(const Actor& actor) const;
    /// Its hitboxes that are open, or closed within so many ticks.
    std::vector<RecentHitbox> getRecentHitboxes(const Actor& actor, Tick ticks) const;
    /// Where its running abilities and its shots have their definitions.
    Movesets movesets() const;
    /// The feet's path to where the enemy is going, for drawing.
    std::vector<Vec2> getEnemyPath(const Enemy& enemy) const;
    /// The points that it patrols between; none if it does not patrol.
    std::vector<Vec2> getPatrolPoints(const Enemy& enemy) const;
    /// The value of each variable of its running tree, by VariableId; none if no tree is running.
    std::vector<Vec2> getBlackboardValues(const Enemy& enemy) const;

private:
    std::unique_ptr<World> world_;
};

} // namespace ledgehound
