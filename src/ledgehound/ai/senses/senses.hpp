#pragma once

#include <ledgehound/ai/archetype.hpp>
#include <ledgehound/ai/enemy.hpp>

namespace ledgehound {

/// The player, as far as senses and brains may know it.
struct AiTarget {
    /// False while there is no player to fight.
    bool present = false;
    bool grounded = false;
    Box box;
    Vec2 feet;
    /// Where walkers, and where flyers, go to get at it.
    Vec2 navGoal;
    Vec2 airNavGoal;
    bool attacking = false;
    /// When an enemy last reached it.
    Tick lastReachedByEnemyTick = distantPastTick;
};

/// The sight rays of one batch of enemies. Each result is written directly to its enemy, within the tick.
class SightRayBatch {
public:
    void reserve(std::size_t enemies) { requests_.reserve(enemies); }
    /// Measures the distance to the player, and queues a ray if anything depends on one. `enemy` must not move in
    /// memory until `castRays`.
    void requestSightRay(Enemy& enemy, const Archetype& kind, const AiTarget& target);
    /// Casts the queued rays, and empties the queue.
    void castRays(const Terrain& terrain, const AiTarget& target);

private:
    struct Request {
        Enemy* enemy;
        const SensesDef* senses;
    };
    std::vector<Request> requests_;
};

/// Call once a tick, after the rays: counts how long the player has been noticeable, and remembers where it is.
void updateAwareness(Enemy& enemy, const Archetype& kind, const AiTarget& target, Tick now);

/// The stretch of x, on its side of the player, in which an alert enemy stays alert: within its vision, and outside its
/// chase radius.
Range computeAlertXRange(const Enemy& enemy, const Archetype& kind, const AiTarget& target);

/// Gives the enemy the player's position, seen or not, as when the player hits it.
void revealTargetPosition(Enemy& enemy, const Archetype& kind, const AiTarget& target, Tick now);

} // namespace ledgehound
