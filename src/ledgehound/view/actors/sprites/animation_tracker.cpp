#include <ledgehound/view/actors/sprites/animation_tracker.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

/// In tiles per second. A landing slower than the minimum counts as a step down.
constexpr Range landingSpeedRange{3, 16};
/// An upward speed that grows this much in one tick counts as a new jump, as in a bounce.
constexpr double minJumpSpeedGain = 2;

AnimTriggerTicks updateAnimHistory(AnimTriggerTicks triggerTicks, const Body& before, const Body& body, Tick tick) {
    if (body.groundContact == GroundContact::Air && body.velocity.y > 0 &&
        body.velocity.y > before.velocity.y + minJumpSpeedGain)
        triggerTicks.takeOffTick = tick;
    if (body.grounded() && before.groundContact == GroundContact::Air && -before.velocity.y > landingSpeedRange.min) {
        triggerTicks.landingTick = tick;
        triggerTicks.landingImpactStrength = std::min(1.0, -before.velocity.y / landingSpeedRange.max);
    }
    return triggerTicks;
}

bool isNoticeTransition(const AiStateChanged& change) {
    constexpr AiStateSet unaware = restStates | AiStateSet{AiStateId::Return};
    constexpr AiStateSet aware{AiStateId::Alert, AiStateId::Approach, AiStateId::Chase, AiStateId::Attack};
    return unaware.has(change.from) && aware.has(change.to);
}

} // namespace

template <class PlayerOrEnemy>
AnimationTracker::TrackedActor AnimationTracker::trackActor(const Simulation& simulation, const PlayerOrEnemy& actor,
                                                            ActorId id, const SpriteSheet* sheet) {
    const Tick now = simulation.state().tick;
    const TrackedActor* const before = findTracked(id);
    TrackedActor tracked{
        id, before ? updateAnimHistory(before->triggerTicks, before->body, actor.body, now - 1) : AnimTriggerTicks{},
        actor.body};
    if (!sheet) return tracked;
    AnimState anim = computeAnimState(simulation, actor, tracked.triggerTicks);
    tracked.playhead = computePlayhead(*sheet, anim, staggeredAnimSeconds(id, now));

    ClipPlayhead last = before ? before->playhead : ClipPlayhead{};
    // For an actor first seen in the middle of a clip, as after a rewind, skip the clip's earlier events.
    if (!before && anim.elapsedSeconds > 1.5 * secondsPerTick) {
        anim.elapsedSeconds -= secondsPerTick;
        last = computePlayhead(*sheet, anim, staggeredAnimSeconds(id, now - 1));
    }
    for (const std::size_t frame : findFramesEnteredBetween(last, tracked.playhead))
        for (const std::string& name : sheet->frames[frame].events)
            firedEvents_.push_back({name, id, actor.body.position, actor.facing});
    return tracked;
}

std::span<const AnimationEvent> AnimationTracker::observe(const Simulation& simulation, std::span<const Event> events,
                                                          SpriteSheetCache& sheetCache) {
    const State& state = simulation.state();
    const auto sheetOf = [&](ArchetypeId kind) { return sheetCache.getSkin(simulation.content(), kind).sheet; };
    const Vec2 listener = controlledActorPosition(state);
    const auto heard = [&](const Enemy& enemy) { return distance(enemy.body.position, listener) <= trackingRadius; };

    firedEvents_.clear();
    nextTrackedActors_.clear();
    nextTrackedActors_.push_back(trackActor(simulation, state.player, playerId, sheetOf({})));
    for (const Enemy* const enemy : nearestEnemySelector_.pick(state, listener, heard))
        nextTrackedActors_.push_back(trackActor(simulation, *enemy, enemy->id, sheetOf(enemy->kind)));
    std::swap(trackedActors_, nextTrackedActors_);

    for (const Event& event : events) {
        const auto* const change = event.as<AiStateChanged>();
        if (!change || !isNoticeTransition(*change)) continue;
        const auto tracked = std::ranges::lower_bound(trackedActors_, event.actor, {}, &TrackedActor::actor);
        if (tracked != trackedActors_.end() && tracked->actor == event.actor)
            tracked->triggerTicks.noticedPlayerTick = event.tick;
    }
    return firedEvents_;
}

AnimTriggerTicks AnimationTracker::triggerTicksFor(ActorId actor) const {
    const TrackedActor* const tracked = findTracked(actor);
    return tracked ? tracked->triggerTicks : AnimTriggerTicks{};
}

const AnimationTracker::TrackedActor* AnimationTracker::findTracked(ActorId actor) const {
    const auto tracked = std::ranges::lower_bound(trackedActors_, actor, {}, &TrackedActor::actor);
    return tracked != trackedActors_.end() && tracked->actor == actor ? &*tracked : nullptr;
}

} // namespace ledgehound
