#include <ledgehound/scenario/scenario_checker.hpp>
#include <ledgehound/sim/combat/emission.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

/// The verbs that an event can satisfy, with its actor as the subject.
EnumSet<ExpectationVerb> verbsForEvent(const Event& event) {
    if (event.as<AiStateChanged>()) return {ExpectationVerb::EmitsEvent, ExpectationVerb::EntersState};
    if (event.as<AttackPhaseChanged>()) return {ExpectationVerb::EmitsEvent, ExpectationVerb::UsesAbility};
    if (event.as<Linked>()) return {ExpectationVerb::EmitsEvent, ExpectationVerb::TakesLink};
    if (event.as<ActorDamaged>())
        return {ExpectationVerb::EmitsEvent, ExpectationVerb::DamagedBy, ExpectationVerb::Dies};
    if (event.as<ActorDied>()) return {ExpectationVerb::EmitsEvent, ExpectationVerb::Dies};
    return {ExpectationVerb::EmitsEvent};
}

} // namespace

ScenarioChecker::ScenarioChecker(const ScenarioDef& scenario, const Simulation& simulation, const Setup& setup)
    : actorNames_(simulation, setup) {
    for (const Expectation& expectation : scenario.expectations) {
        subjectsByName_[expectation.who].checkerIndicesByVerb[expectation.verb].push_back(checkers_.size());
        checkers_.emplace_back(expectation, scenario.length());
    }
}

template <class Visit> void ScenarioChecker::forEachSubjectOfActor(ActorId actor, Visit visit) {
    for (const std::string_view name : actorNames_.allNamesForActor(actor))
        if (const auto found = subjectsByName_.find(name); found != subjectsByName_.end()) visit(found->second);
}

void ScenarioChecker::onEvent(const Event& event, const Data& data) {
    const auto notifyCheckers = [&](ActorId actor, EnumSet<ExpectationVerb> verbs) {
        forEachSubjectOfActor(actor, [&](const ExpectationSubject& tracked) {
            for (const auto& [verb, indices] : tracked.checkerIndicesByVerb)
                for (const std::size_t index : verbs.has(verb) ? std::span{indices} : std::span<const std::size_t>{})
                    checkers_[index].onEvent(event, data, actorNames_);
        });
    };
    notifyCheckers(event.actor, verbsForEvent(event));
    if (const auto* const damage = event.as<ActorDamaged>()) notifyCheckers(damage->source, {ExpectationVerb::Damages});
}

void ScenarioChecker::observe(Simulation& simulation) {
    actorNames_.observe(simulation);
    const State& state = simulation.state();
    const auto add = [&](ActorId actor, Vec2 feet, double hp, bool alive) {
        forEachSubjectOfActor(actor, [&](ExpectationSubject& tracked) {
            tracked.matchingActors.add({actor, feet}, hp, alive);
        });
    };
    for (auto& [name, tracked] : subjectsByName_) tracked.matchingActors.beginTick();
    for (const Event& event : simulation.takeEvents()) {
        if (!isPropId(event.actor)) onEvent(event, simulation.content().data());
        if (const auto error = findSpawnLimitError(event, simulation)) spawnLimitErrors_.push_back(*error);
        // One that leaves no corpse is gone before it can be looked at.
        if (event.as<ActorDied>()) add(event.actor, {}, 0, false);
    }

    add(playerId, state.player.body.position, state.player.healthState.hp, state.player.alive());
    for (const Enemy& enemy : state.enemies) add(enemy.id, enemy.body.position, enemy.healthState.hp, enemy.alive());

    for (auto& [name, tracked] : subjectsByName_) {
        tracked.matchingActors.endTick();
        for (const auto& [verb, indices] : tracked.checkerIndicesByVerb)
            for (const std::size_t index : indices) checkers_[index].onTick(tracked.matchingActors, state.tick - 1);
    }
}

void ScenarioChecker::checkNamedActorsAppeared(Diagnostics& diagnostics) const {
    for (const ExpectationChecker& checker : checkers_) {
        const Expectation& wanted = checker.expectation();
        const auto require = [&](const std::string& name) {
            if (!actorNames_.hasActorNamed(name))
                diagnostics.error(wanted.source, fmt::format("no '{}' takes part in this scenario", name));
        };
        // An expectation of a spawn tests whether the actor appears, so the actor is not required.
        if (wanted.verb != ExpectationVerb::EmitsEvent || wanted.objectName != ActorSpawned::eventName)
            require(wanted.who);
        if (wanted.namesSecondActor()) require(wanted.objectName);
    }
}

} // namespace ledgehound
