#pragma once

#include <ledgehound/ai/archetype.hpp>
#include <ledgehound/ai/enemy.hpp>

namespace ledgehound {

/// The sight rays of one batch of enemies. Each result is written directly to its enemy, within the tick.
class SightRayBatch {
public:
    void reserve(std::size_t enemies) { requests_.reserve(enemies); }
    /// Measures the distance to its target, and queues a ray if anything depends on one. `enemy` must not move in
    /// memory until `castRays`.
    void requestSightRay(Enemy& enemy, const Archetype& kind, const Target& target);
    /// Casts the queued rays, and empties the queue.
    void castRays(const Terrain& terrain);

private:
    struct Request {
        Enemy* enemy;
        const SensesDef* senses;
        Vec2 targetPoint;
    };
    std::vector<Request> requests_;
};

/// Call once a tick, after the rays: counts how long its target has been noticeable, and remembers where it is.
void updateAwareness(Enemy& enemy, const Archetype& kind, const Target& target, Tick now);

/// The stretch of x, on its side of its target, in which an alert enemy stays alert: within its vision, and outside its
/// chase radius.
Range computeAlertXRange(const Enemy& enemy, const Archetype& kind, const Target& target);

/// Gives the enemy its target's position, seen or not, as when its target hits it.
void revealTargetPosition(Enemy& enemy, const Archetype& kind, const Target& target, Tick now);

} // namespace ledgehound
