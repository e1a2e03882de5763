#pragma once

#include <ledgehound/scenario/expectation_checker.hpp>

namespace ledgehound {

/// Follows all of a scenario's expectations.
class ScenarioChecker {
public:
    /// `simulation` has just been started with `setup`.
    ScenarioChecker(const ScenarioDef& scenario, const Simulation& simulation, const Setup& setup);

    /// Call after each tick. It takes the simulation's events.
    void observe(Simulation& simulation);

    std::span<const ExpectationChecker> checkers() const { return checkers_; }
    /// After the run, reports each expectation that names somebody who never came.
    void checkNamedActorsAppeared(Diagnostics& diagnostics) const;
    /// A run that spawns more than a room may hold has failed.
    const std::vector<std::string>& spawnLimitErrors() const { return spawnLimitErrors_; }

private:
    /// What is known of one `who`.
    struct ExpectationSubject {
        MatchingActorsSummary matchingActors;
        /// The indices of its checkers, by verb.
        std::map<ExpectationVerb, std::vector<std::size_t>> checkerIndicesByVerb;
    };

    template <class Visit> void forEachSubjectOfActor(ActorId actor, Visit visit);
    void onEvent(const Event& event, const Data& data);

    ScenarioActorNameTable actorNames_;
    std::vector<ExpectationChecker> checkers_;
    std::vector<std::string> spawnLimitErrors_;
    std::map<std::string, ExpectationSubject, std::less<>> subjectsByName_;
};

} // namespace ledgehound
