#include <ledgehound/io/scenarios/jury.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

/// The verbs that an event may tell of, when they are said of its actor.
EnumSet<Verb> verbsOf(const Event& event) {
    if (event.as<StateChanged>()) return {Verb::Emits, Verb::Enters};
    if (event.as<Attacked>()) return {Verb::Emits, Verb::Uses};
    if (event.as<Linked>()) return {Verb::Emits, Verb::Takes};
    if (event.as<Damaged>()) return {Verb::Emits, Verb::DamagedBy, Verb::Dies};
    if (event.as<Died>()) return {Verb::Emits, Verb::Dies};
    return {Verb::Emits};
}

} // namespace

Jury::Jury(const ScenarioDef& scenario, const Simulation& simulation, const Setup& setup) : cast_(simulation, setup) {
    for (const Expectation& expectation : scenario.expectations) {
        subjects_[expectation.who].judges[expectation.verb].push_back(judges_.size());
        judges_.emplace_back(expectation, scenario.length());
    }
}

template <class Visit> void Jury::forEachSubjectOf(ActorId actor, Visit visit) {
    for (const std::string_view name : cast_.namesOf(actor))
        if (const auto found = subjects_.find(name); found != subjects_.end()) visit(found->second);
}

void Jury::hear(const Event& event, const Data& data) {
    const auto tellJudges = [&](ActorId actor, EnumSet<Verb> verbs) {
        forEachSubjectOf(actor, [&](const Subject& subject) {
            for (const auto& [verb, indices] : subject.judges)
                for (const std::size_t index : verbs.has(verb) ? std::span{indices} : std::span<const std::size_t>{})
                    judges_[index].hear(event, data, cast_);
        });
    };
    tellJudges(event.actor, verbsOf(event));
    if (const auto* const damage = event.as<Damaged>()) tellJudges(damage->source, {Verb::Damages});
}

void Jury::observe(Simulation& simulation) {
    cast_.observe(simulation);
    const State& state = simulation.state();
    const auto add = [&](ActorId actor, Vec2 feet, double hp, bool alive) {
        forEachSubjectOf(actor, [&](Subject& subject) { subject.group.add({actor, feet}, hp, alive); });
    };
    for (auto& [name, subject] : subjects_) subject.group.beginTick();
    for (const Event& event : simulation.takeEvents()) {
        hear(event, simulation.content().data());
        // One that leaves no corpse is gone before it can be looked at.
        if (event.as<Died>()) add(event.actor, {}, 0, false);
    }

    add(playerId, state.player.body.position, state.player.vitals.hp, state.player.alive());
    for (const Enemy& enemy : state.enemies) add(enemy.id, enemy.body.position, enemy.vitals.hp, enemy.alive());

    for (auto& [name, subject] : subjects_) {
        subject.group.endTick();
        for (const auto& [verb, indices] : subject.judges)
            for (const std::size_t index : indices) judges_[index].watch(subject.group, state.tick - 1);
    }
}

void Jury::checkCast(Diagnostics& diagnostics) const {
    for (const Judge& judge : judges_) {
        const Expectation& wanted = judge.expectation();
        const auto require = [&](const std::string& name) {
            if (!cast_.hasAnyone(name))
                diagnostics.error(wanted.source, fmt::format("no '{}' takes part in this scenario", name));
        };
        // Whether somebody comes is the very thing that this one asks.
        if (wanted.verb != Verb::Emits || wanted.object != Spawned::name) require(wanted.who);
        if (wanted.hasOtherParty()) require(wanted.object);
    }
}

} // namespace ledgehound
