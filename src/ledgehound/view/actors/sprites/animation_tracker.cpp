#include <ledgehound/view/actors/sprites/animation_tracker.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

/// In tiles per second. A landing slower than the minimum counts as a step down.
constexpr Range landingSpeedRange{3, 16};
/// An upward speed that grows this much in one tick counts as a new jump, as in a bounce.
constexpr double minJumpSpeedGain = 2;

AnimHistory updateAnimHistory(AnimHistory history, const Body& before, const Body& body, Tick tick) {
    if (body.footing == Footing::Air && body.velocity.y > 0 && body.velocity.y > before.velocity.y + minJumpSpeedGain)
        history.tookOffAt = tick;
    if (body.grounded() && before.footing == Footing::Air && -before.velocity.y > landingSpeedRange.min) {
        history.landedAt = tick;
        history.landingImpact = std::min(1.0, -before.velocity.y / landingSpeedRange.max);
    }
    return history;
}

bool isNoticeTransition(const StateChanged& change) {
    constexpr StateSet unaware = restStates | StateSet{AiStateId::Return};
    constexpr StateSet aware{AiStateId::Alert, AiStateId::Approach, AiStateId::Chase, AiStateId::Attack};
    return unaware.has(change.from) && aware.has(change.to);
}

} // namespace

template <class Actor>
AnimationTracker::TrackedActor AnimationTracker::trackActor(const Simulation& simulation, const Actor& actor,
                                                            ActorId id, const SpriteSheet* sheet) {
    const Tick now = simulation.state().tick;
    const TrackedActor* const before = findTracked(id);
    TrackedActor tracked{
        id, before ? updateAnimHistory(before->history, before->body, actor.body, now - 1) : AnimHistory{}, actor.body};
    if (!sheet) return tracked;
    AnimState anim = computeAnimState(simulation, actor, tracked.history);
    tracked.playhead = computePlayhead(*sheet, anim, actorAnimTime(id, now));

    Playhead last = before ? before->playhead : Playhead{};
    // For an actor first seen in the middle of a clip, as after a rewind, skip the clip's earlier events.
    if (!before && anim.seconds > 1.5 * tickSeconds) {
        anim.seconds -= tickSeconds;
        last = computePlayhead(*sheet, anim, actorAnimTime(id, now - 1));
    }
    for (const std::size_t frame : framesEntered(last, tracked.playhead))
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
    nextTracked_.clear();
    nextTracked_.push_back(trackActor(simulation, state.player, playerId, sheetOf({})));
    for (const Enemy* const enemy : nearest_.pick(state, listener, heard))
        nextTracked_.push_back(trackActor(simulation, *enemy, enemy->id, sheetOf(enemy->kind)));
    std::swap(tracked_, nextTracked_);

    for (const Event& event : events) {
        const auto* const change = event.as<StateChanged>();
        if (!change || !isNoticeTransition(*change)) continue;
        const auto tracked = std::ranges::lower_bound(tracked_, event.actor, {}, &TrackedActor::actor);
        if (tracked != tracked_.end() && tracked->actor == event.actor) tracked->history.noticedAt = event.tick;
    }
    return firedEvents_;
}

AnimHistory AnimationTracker::historyOf(ActorId actor) const {
    const TrackedActor* const tracked = findTracked(actor);
    return tracked ? tracked->history : AnimHistory{};
}

const AnimationTracker::TrackedActor* AnimationTracker::findTracked(ActorId actor) const {
    const auto tracked = std::ranges::lower_bound(tracked_, actor, {}, &TrackedActor::actor);
    return tracked != tracked_.end() && tracked->actor == actor ? &*tracked : nullptr;
}

} // namespace ledgehound
