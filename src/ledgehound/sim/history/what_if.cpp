#include <ledgehound/sim/history/what_if.hpp>

namespace ledgehound {
namespace {

void addTrailPoint(RunTrace& trace, Tick tick, ActorId actor, const Body& body) {
    auto trail = std::ranges::lower_bound(trace.trails, actor, {}, &RunTrace::ActorTrail::actor);
    if (trail == trace.trails.end() || trail->actor != actor) trail = trace.trails.insert(trail, {actor, tick});
    trail->size = body.size;
    trail->points.push_back(body.centre());
}

void addTrailPoints(RunTrace& trace, const State& state) {
    if (state.player.alive()) addTrailPoint(trace, state.tick, playerId, state.player.body);
    for (const Enemy& enemy : state.enemies)
        if (enemy.alive()) addTrailPoint(trace, state.tick, enemy.id, enemy.body);
    for (const Actor& target : state.host.extraActors)
        if (target.alive()) addTrailPoint(trace, state.tick, target.id, target.body);
}

void recordAttackTiming(RunTrace& trace, const Event& event, const AttackPhaseChanged& attack, const Data& data) {
    if (attack.part == AttackPhase::Windup) {
        const auto& abilities = data.abilitiesForOwner(attack.kind);
        const Tick end = trace.end;
        return trace.attacks.push_back({event.actor, abilities[attack.ability.index()].id, event.tick, end, end, end});
    }
    const auto begun = std::find_if(trace.attacks.rbegin(), trace.attacks.rend(),
                                    [&](const RunTrace::Attack& other) { return other.actor == event.actor; });
    if (begun == trace.attacks.rend()) return;
    begun->active = std::min(begun->active, event.tick);
    if (attack.part != AttackPhase::Active) begun->recovery = std::min(begun->recovery, event.tick);
    if (attack.part == AttackPhase::Done || attack.part == AttackPhase::Interrupted) begun->end = event.tick;
}

template <class ApplyCommand>
RunTrace traceRun(Simulation& simulation, const History& history, Tick ticks, ApplyCommand applyCommand) {
    const Recording& recording = history.recording();
    RunTrace trace{.end = history.now() + ticks};
    addTrailPoints(trace, simulation.state());
    for (Tick tick = history.now(); tick < trace.end; ++tick) {
        // If the history is at its last tick, that tick's commands are already applied.
        if (history.now() < history.lastTick()) std::ranges::for_each(recording.commandsAt(tick), applyCommand);
        simulation.step(tick < history.lastTick() ? recording.heldAt(tick) : Buttons{});
        addTrailPoints(trace, simulation.state());
        for (const Event& event : simulation.takeEvents()) {
            if (const auto* const hit = event.as<ActorDamaged>())
                trace.hits.push_back({event.tick, event.actor, hit->at, hit->amount});
            if (const auto* const attack = event.as<AttackPhaseChanged>())
                recordAttackTiming(trace, event, *attack, simulation.content().data());
        }
    }
    return trace;
}

} // namespace

const RunTrace::ActorTrail* RunTrace::findTrail(ActorId actor) const {
    const auto found = std::ranges::lower_bound(trails, actor, {}, &ActorTrail::actor);
    return found != trails.end() && found->actor == actor ? &*found : nullptr;
}

WhatIfComparison simulateWhatIf(const History& history, const Content& edited, Tick ticks) {
    Simulation old = history.fork();
    Simulation fresh = history.fork();
    fresh.apply(SwapContent{edited});
    return {traceRun(old, history, ticks,
                     [&](const RecordedCommand& recordedCommand) { applyRecordedCommand(old, recordedCommand); }),
            traceRun(fresh, history, ticks, [&](const RecordedCommand& recordedCommand) {
                if (const auto command = remapRecordedCommand(recordedCommand, history.recording(), edited.data()))
                    fresh.apply(*command);
            })};
}

std::optional<Command> remapRecordedCommand(const RecordedCommand& recordedCommand, const Recording& recording,
                                            const Data& data) {
    const auto* const command = std::get_if<Command>(&recordedCommand.commandOrEdit);
    if (!command) return std::nullopt;
    const auto* const spawn = std::get_if<SpawnEnemy>(command);
    if (!spawn) return *command;

    const ContentVersion* contentVersion = &recording.contentVersionAt(recordedCommand.tick);
    for (const RecordedCommand& earlier : recording.commandsAt(recordedCommand.tick)) {
        if (&earlier == &recordedCommand) break;
        if (const auto* const edit = std::get_if<ContentVersion>(&earlier.commandOrEdit)) contentVersion = edit;
    }
    const Data recorded = contentVersion->data();
    if (spawn->kind.index() >= recorded.enemies.size()) return std::nullopt;
    const ArchetypeId kind = data.findEnemy(recorded.enemy(spawn->kind).id);
    if (!kind.valid()) return std::nullopt;
    return SpawnEnemy{kind, spawn->at, spawn->facing};
}

Recording withOtherData(const Recording& recording, const Data& data) {
    Recording changed = recording;
    ContentVersion latest = changed.start = {data, recording.start.room()};
    changed.commands.clear();
    for (const RecordedCommand& recorded : recording.commands) {
        if (const auto* const edit = std::get_if<ContentVersion>(&recorded.commandOrEdit)) {
            if (edit->room() != latest.room())
                changed.commands.push_back({recorded.tick, latest = {data, edit->room(), &latest}});
        } else if (const auto command = remapRecordedCommand(recorded, recording, data)) {
            changed.commands.push_back({recorded.tick, *command});
        }
    }
    return changed;
}

} // namespace ledgehound
