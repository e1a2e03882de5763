#include <ledgehound/view/sprites/animator.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

/// In tiles a second. A landing softer than the first is a step down.
constexpr Range landingSpeeds{3, 16};
/// A rise that gains this much in a tick is a new jump, as in a bounce.
constexpr double kick = 2;

Recollection recalled(Recollection past, const Body& before, const Body& body, Tick tick) {
    if (body.footing == Footing::Air && body.velocity.y > 0 && body.velocity.y > before.velocity.y + kick)
        past.tookOffAt = tick;
    if (body.grounded() && before.footing == Footing::Air && -before.velocity.y > landingSpeeds.min) {
        past.landedAt = tick;
        past.impact = std::min(1.0, -before.velocity.y / landingSpeeds.max);
    }
    return past;
}

bool notices(const StateChanged& change) {
    constexpr StateSet unaware = restStates | StateSet{StateId::Return};
    constexpr StateSet aware{StateId::Alert, StateId::Approach, StateId::Chase, StateId::Attack};
    return unaware.has(change.from) && aware.has(change.to);
}

} // namespace

template <class Actor>
Animator::Trail Animator::follow(const Simulation& simulation, const Actor& actor, ActorId id,
                                 const SpriteSheet* sheet) {
    const Tick now = simulation.state().tick;
    const Trail* const before = trailOf(id);
    Trail trail{id, before ? recalled(before->past, before->body, actor.body, now - 1) : Recollection{}, actor.body};
    if (!sheet) return trail;
    Acting acting = actingOf(simulation, actor, trail.past);
    trail.playhead = playheadOf(*sheet, acting, clockOf(id, now));

    Playhead last = before ? before->playhead : Playhead{};
    // One that is met in the middle of a clip, as after a rewind, has had that clip's earlier events.
    if (!before && acting.seconds > 1.5 * tickSeconds) {
        acting.seconds -= tickSeconds;
        last = playheadOf(*sheet, acting, clockOf(id, now - 1));
    }
    for (const std::size_t frame : framesEntered(last, trail.playhead))
        for (const std::string& name : sheet->frames[frame].events)
            fired_.push_back({name, id, actor.body.position, actor.facing});
    return trail;
}

std::span<const AnimationEvent> Animator::observe(const Simulation& simulation, std::span<const Event> events,
                                                  Wardrobe& wardrobe) {
    const State& state = simulation.state();
    const auto sheetOf = [&](KindId kind) { return wardrobe.costumeOf(simulation.content(), kind).sheet; };
    const Vec2 listener = centreOfAttention(state);
    const auto heard = [&](const Enemy& enemy) { return distance(enemy.body.position, listener) <= earshot; };

    fired_.clear();
    spare_.clear();
    spare_.push_back(follow(simulation, state.player, playerId, sheetOf({})));
    for (const Enemy* const enemy : nearest_.pick(state, listener, heard))
        spare_.push_back(follow(simulation, *enemy, enemy->id, sheetOf(enemy->kind)));
    std::swap(trails_, spare_);

    for (const Event& event : events) {
        const auto* const change = event.as<StateChanged>();
        if (!change || !notices(*change)) continue;
        const auto trail = std::ranges::lower_bound(trails_, event.actor, {}, &Trail::actor);
        if (trail != trails_.end() && trail->actor == event.actor) trail->past.noticedAt = event.tick;
    }
    return fired_;
}

Recollection Animator::pastOf(ActorId actor) const {
    const Trail* const trail = trailOf(actor);
    return trail ? trail->past : Recollection{};
}

const Animator::Trail* Animator::trailOf(ActorId actor) const {
    const auto trail = std::ranges::lower_bound(trails_, actor, {}, &Trail::actor);
    return trail != trails_.end() && trail->actor == actor ? &*trail : nullptr;
}

} // namespace ledgehound
