#include <ledgehound/sim/posts.hpp>
#include <ledgehound/view/boss.hpp>
#include <ledgehound/view/sprites/acting.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

constexpr Tick landingTicks = 12;

/// A deed that began in the tick `from`, and is no longer seen after the tick `until`.
Acting during(Deed deed, Playing playing, Tick from, Tick until, Tick now) {
    return {deed, playing, secondsIn(now - from), secondsIn(std::max(1, until - from)), from};
}

Acting since(Deed deed, Playing playing, Tick from, Tick now) {
    return {.deed = deed, .playing = playing, .seconds = secondsIn(now - from), .take = from};
}

Acting looped(Deed deed, double seconds) { return {.deed = deed, .seconds = seconds}; }

/// Steps follow the distance covered: at its usual speed the clip keeps its own pace, and slowed feet do not slide.
Acting covering(Deed deed, double tiles, double usualSpeed) {
    return looped(deed, tiles / std::max(usualSpeed, slowestWalk));
}

template <class Move> Acting striding(const Move& move, double tiles, double speed, Facing facing) {
    const bool runs = move.runSpeed > move.walkSpeed && speed > (move.walkSpeed + move.runSpeed) / 2;
    Acting acting =
        covering(runs ? Deed::Run : Deed::Walk, tiles * sign(facing), runs ? move.runSpeed : move.walkSpeed);
    acting.take = static_cast<std::int32_t>(facing);
    return acting;
}

Acting casting(const Cast& cast, const Body& body, std::span<const AbilityDef> abilities) {
    Deed deed = cast.part == AttackPart::Windup ? Deed::Windup : Deed::Recovery;
    Tick from = 0;
    Tick until = cast.duration;
    if (cast.leaping()) {
        deed = body.velocity.y > 0 || cast.elapsed == 0 ? Deed::Jump : Deed::Fall;
    } else if (cast.striking()) {
        // Once for each hit, on the ticks that Cast::onBeat gives it.
        const Tick length = std::max(1, cast.duration - cast.flight);
        const int hits = std::max(1, cast.technique.hits);
        const auto startOf = [&](int beat) { return cast.flight + (beat * length + hits - 1) / hits; };
        const int beat = (cast.elapsed - cast.flight) * hits / length;
        deed = Deed::Attack;
        from = startOf(beat);
        until = startOf(beat + 1);
    }
    Acting acting = during(deed, cast.leaping() ? Playing::Once : Playing::Stretched, from, until, cast.elapsed + 1);
    acting.take = cast.serial;
    if (cast.ability.index() < abilities.size()) {
        const AbilityDef& ability = abilities[cast.ability.index()];
        acting.ability = ability.clip.empty() ? ability.id : ability.clip;
    }
    return acting;
}

/// For a Player or an Enemy that is free to move.
template <class Actor, class Move>
Acting moving(const Actor& actor, const Move& move, const Recollection& past, Tick now, double clock) {
    const Body& body = actor.body;
    if (body.climbing()) return covering(Deed::Climb, body.position.y, move.climbSpeed);
    if (!body.grounded())
        return body.velocity.y > 0 ? since(Deed::Jump, Playing::Once, past.tookOffAt, now) : looped(Deed::Fall, clock);
    if (const double speed = std::abs(body.velocity.x); speed >= slowestWalk)
        return striding(move, body.position.x, speed, actor.facing);
    if (now - past.landedAt <= landingTicks)
        return during(Deed::Land, Playing::Once, past.landedAt, past.landedAt + landingTicks, now);
    return looped(Deed::Idle, clock);
}

Acting directed(const Omen& omen, Tick now) {
    return during(Deed::Windup, Playing::Stretched, omen.showing.from, omen.showing.until, now);
}

Acting directed(const Gesture& gesture, Tick now) {
    const auto& [from, until] = gesture.showing;
    switch (gesture.animation) {
    case Animation::Crouch: return during(Deed::Crouch, Playing::Once, from, until - 1, now);
    case Animation::Swing: return during(Deed::Swing, Playing::Stretched, from, until - 1, now);
    case Animation::Slump: return during(Deed::Slump, Playing::Stretched, from, until - 1, now);
    case Animation::Roar: break;
    }
    return during(Deed::Roar, Playing::Stretched, from, until - 1, now);
}

Acting roaming(const Enemy& enemy, const MoveDef& move, const Recollection& past, Tick now) {
    const double clock = clockOf(enemy.id, now);
    if (move.kind == Locomotion::Air) return looped(Deed::Fly, clock);
    if (move.kind == Locomotion::Still) return looped(Deed::Idle, clock);
    if (!enemy.agent.clinging()) return moving(enemy, move, past, now, clock);
    const double speed = length(enemy.body.velocity);
    if (speed < slowestWalk) return looped(Deed::Idle, clock);
    return striding(move, placeAlongSurface(enemy), speed, facingAlongSurface(enemy));
}

} // namespace

Acting actingOf(const Simulation& simulation, const Player& player, const Recollection& past) {
    const PlayerDef& def = simulation.content().data().player;
    const PlayerTimers& timers = player.timers;
    const Tick now = simulation.state().tick;
    if (!player.alive()) return during(Deed::Death, Playing::Once, player.vitals.hitAt, timers.respawnAt, now);
    if (now < timers.hurtUntil)
        return during(Deed::Hurt, Playing::Once, player.vitals.hitAt, timers.hurtUntil - 1, now);
    if (player.arsenal.cast) return casting(*player.arsenal.cast, player.body, def.abilities);
    if (player.dashing(now))
        return during(Deed::Dash, Playing::Stretched, timers.dashUntil - ticksIn(def.dash.duration),
                      timers.dashUntil - 1, now);
    return moving(player, def.move, past, now, clockOf(playerId, now));
}

Acting actingOf(const Simulation& simulation, const Enemy& enemy, const Recollection& past) {
    const State& state = simulation.state();
    const EnemyDef& def = simulation.defOf(enemy);
    const Mind& mind = enemy.mind;
    const Tick now = state.tick;
    if (!enemy.alive())
        return during(Deed::Death, Playing::Once, mind.enteredAt, mind.enteredAt + ticksIn(def.health.corpseTime), now);
    if (presenceOf(state, enemy) == Presence::Emerging) {
        const Tick from = state.posts[enemy.placement.index()].since;
        const double seconds = simulation.content().room().actors[enemy.placement.index()].emergeTime;
        return during(Deed::Emerge, Playing::Stretched, from, from + ticksIn(seconds), now);
    }
    if (mind.state == StateId::Hurt) return during(Deed::Hurt, Playing::Once, mind.enteredAt, mind.waitUntil, now);
    if (mind.state == StateId::Stagger) return since(Deed::Stagger, Playing::Looped, mind.enteredAt, now);
    if (enemy.arsenal.cast) return casting(*enemy.arsenal.cast, enemy.body, def.abilities);
    if (const auto directive = directiveOf(simulation, enemy))
        return std::visit([&](const auto& shown) { return directed(shown, now); }, *directive);

    const Acting acting = roaming(enemy, def.move, past, now);
    const bool watching = mind.state == StateId::Alert && acting.deed == Deed::Idle;
    return watching ? since(Deed::Alert, Playing::Once, mind.enteredAt, now) : acting;
}

} // namespace ledgehound
