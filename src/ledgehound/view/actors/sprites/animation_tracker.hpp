#pragma once

#include <ledgehound/audio/animation_event.hpp>
#include <ledgehound/audio/nearest_enemies.hpp>
#include <ledgehound/view/actors/sprites/playhead.hpp>
#include <ledgehound/view/actors/sprites/sprite_sheet_cache.hpp>

namespace ledgehound {

/// Tracks the actors near the player across ticks, for what a single state does not hold: when animations began,
/// and which frames have been entered.
class AnimationTracker {
public:
    /// In tiles from the controlled actor.
    static constexpr double trackingRadius = 30;
    /// In a crowd, only this many of the nearest are tracked.
    static constexpr std::size_t maxTrackedEnemies = 64;

    /// Call after each tick, with that tick's events. The result is valid until the next call.
    std::span<const AnimationEvent> observe(const Simulation& simulation, std::span<const Event> events,
                                            SpriteSheetCache& sheetCache);
    AnimTriggerTicks triggerTicksFor(ActorId actor) const;

private:
    struct TrackedActor {
        ActorId actor;
        AnimTriggerTicks triggerTicks;
        Body body;
        ClipPlayhead playhead;
    };

    const TrackedActor* findTracked(ActorId actor) const;
    template <class PlayerOrEnemy>
    TrackedActor trackActor(const Simulation& simulation, const PlayerOrEnemy& actor, ActorId id,
                            const SpriteSheet* sheet);

    NearestEnemySelector nearestEnemySelector_{maxTrackedEnemies};
    /// In id order. The second buffer is for the next tick, and is kept to avoid allocation.
    std::vector<TrackedActor> trackedActors_;
    std::vector<TrackedActor> nextTrackedActors_;
    std::vector<AnimationEvent> firedEvents_;
};

} // namespace ledgehound
