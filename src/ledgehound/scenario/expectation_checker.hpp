#pragma once

#include <ledgehound/scenario/actor_group.hpp>
#include <ledgehound/scenario/actor_names.hpp>
#include <ledgehound/scenario/scenario.hpp>

#include <limits>
#include <set>

namespace ledgehound {

struct ExpectationVerdict {
    enum class Kind : std::uint8_t { Pending, Passed, Failed };

    Kind kind = Kind::Pending;
    /// The tick that decided it.
    Tick tick = 0;
    /// For a broken one, what happened instead.
    std::string failureDetail;
};

/// Follows one expectation through a run.
class ExpectationChecker {
public:
    /// `length` is the scenario's.
    ExpectationChecker(Expectation expectation, Tick length);

    /// After each tick, call `onEvent` for each event of its subject, and then `onTick` with the actors that match
    /// `who`.
    void onEvent(const Event& event, const Data& data, const ScenarioActorNameTable& actorNames);
    void onTick(const MatchingActorsSummary& group, Tick tick);

    const Expectation& expectation() const { return expectation_; }
    const ExpectationVerdict& verdict() const { return verdict_; }

private:
    void checkAreaEntries(const MatchingActorsSummary& group, Tick tick);
    /// What was expected has happened once more.
    void recordOccurrence(Tick tick, const std::function<std::string()>& action);
    /// No later event can change its verdict or its failure message.
    bool isFinal() const;
    void onDeadline(const MatchingActorsSummary& group, Tick tick);
    std::string formatTooFewOccurrences() const;
    void setVerdict(ExpectationVerdict::Kind kind, Tick tick, std::string failureDetail = {});

    Expectation expectation_;
    /// The first and the last tick that count.
    Tick firstTick_;
    Tick lastTick_;
    ExpectationVerdict verdict_;
    int occurrenceCount_ = 0;
    bool subjectActorSeen_ = false;
    /// The first few similar actions that happened instead.
    std::vector<std::string> nearMissDescriptions_;
    bool lateOccurrenceReported_ = false;
    /// For an area: who is in it, and how near anybody has come.
    std::set<ActorId> actorsInArea_;
    double nearestDistanceToArea_ = std::numeric_limits<double>::infinity();
    std::string nearestApproachDescription_;
};

} // namespace ledgehound
