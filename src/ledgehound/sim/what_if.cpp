#include <ledgehound/sim/what_if.hpp>

namespace ledgehound {
namespace {

void mark(Playout& playout, Tick tick, ActorId actor, const Body& body) {
    auto trail = std::ranges::lower_bound(playout.trails, actor, {}, &Playout::Trail::actor);
    if (trail == playout.trails.end() || trail->actor != actor) trail = playout.trails.insert(trail, {actor, tick});
    trail->size = body.size;
    trail->points.push_back(body.centre());
}

void markAll(Playout& playout, const State& state) {
    if (state.player.alive()) mark(playout, state.tick, playerId, state.player.body);
    for (const Enemy& enemy : state.enemies)
        if (enemy.alive()) mark(playout, state.tick, enemy.id, enemy.body);
}

void noteAttack(Playout& playout, const Event& event, const Attacked& attack, const Data& data) {
    if (attack.part == AttackPart::Windup) {
        const auto& abilities = data.abilitiesOf(attack.kind);
        const Tick end = playout.end;
        return playout.attacks.push_back(
            {event.actor, abilities[attack.ability.index()].id, event.tick, end, end, end});
    }
    const auto begun = std::find_if(playout.attacks.rbegin(), playout.attacks.rend(),
                                    [&](const Playout::Attack& other) { return other.actor == event.actor; });
    if (begun == playout.attacks.rend()) return;
    begun->active = std::min(begun->active, event.tick);
    if (attack.part != AttackPart::Active) begun->recovery = std::min(begun->recovery, event.tick);
    if (attack.part == AttackPart::Done || attack.part == AttackPart::Interrupted) begun->end = event.tick;
}

template <class Obey> Playout run(Simulation& simulation, const History& history, Tick ticks, Obey obeyOrder) {
    const Recording& recording = history.recording();
    Playout playout{.end = history.now() + ticks};
    markAll(playout, simulation.state());
    for (Tick tick = history.now(); tick < playout.end; ++tick) {
        // The last tick has had its orders if it is the one that is shown.
        if (history.now() < history.last()) std::ranges::for_each(recording.ordersAt(tick), obeyOrder);
        simulation.step(tick < history.last() ? recording.heldAt(tick) : Buttons{});
        markAll(playout, simulation.state());
        for (const Event& event : simulation.takeEvents()) {
            if (const auto* const hit = event.as<Damaged>())
                playout.hits.push_back({event.tick, event.actor, hit->at, hit->amount});
            if (const auto* const attack = event.as<Attacked>())
                noteAttack(playout, event, *attack, simulation.content().data());
        }
    }
    return playout;
}

} // namespace

const Playout::Trail* Playout::trailOf(ActorId actor) const {
    const auto found = std::ranges::lower_bound(trails, actor, {}, &Trail::actor);
    return found != trails.end() && found->actor == actor ? &*found : nullptr;
}

WhatIf whatIf(const History& history, const Content& edited, Tick ticks) {
    Simulation old = history.fork();
    Simulation fresh = history.fork();
    fresh.apply(SwapContent{edited});
    return {run(old, history, ticks, [&](const Order& order) { obey(old, order); }),
            run(fresh, history, ticks, [&](const Order& order) {
                if (const auto command = commandUnder(order, history.recording(), edited.data())) fresh.apply(*command);
            })};
}

std::optional<Command> commandUnder(const Order& order, const Recording& recording, const Data& data) {
    const auto* const command = std::get_if<Command>(&order.what);
    if (!command) return std::nullopt;
    const auto* const spawn = std::get_if<SpawnEnemy>(command);
    if (!spawn) return *command;

    const Edition* edition = &recording.editionAt(order.tick);
    for (const Order& earlier : recording.ordersAt(order.tick)) {
        if (&earlier == &order) break;
        if (const auto* const edit = std::get_if<Edition>(&earlier.what)) edition = edit;
    }
    const Data recorded = edition->data();
    if (spawn->kind.index() >= recorded.enemies.size()) return std::nullopt;
    const KindId kind = data.findEnemy(recorded.enemy(spawn->kind).id);
    if (!kind.valid()) return std::nullopt;
    return SpawnEnemy{kind, spawn->at, spawn->facing};
}

} // namespace ledgehound
