#pragma once

#include <ledgehound/io/scenarios/cast_list.hpp>
#include <ledgehound/io/scenarios/scenario.hpp>

#include <limits>
#include <set>

namespace ledgehound {

struct Verdict {
    enum class Kind : std::uint8_t { Open, Met, Broken };

    Kind kind = Kind::Open;
    /// The tick that decided it.
    Tick tick = 0;
    /// For a broken one, what happened instead.
    std::string instead;
};

/// Follows one expectation through a run.
class Judge {
public:
    /// `length` is the scenario's.
    Judge(Expectation expectation, Tick length);

    /// Call after each tick, with its events.
    void observe(const Simulation& simulation, std::span<const Event> events, const CastList& cast);

    const Expectation& expectation() const { return wanted_; }
    const Verdict& verdict() const { return verdict_; }

private:
    struct Figure;

    void hear(const Event& event, const Data& data, const CastList& cast);
    void watch(const Figure& figure, Tick tick);
    /// What was expected has happened once more.
    void count(Tick tick, const std::string& deed);
    void timeUp(Tick tick);
    std::string shortfall() const;
    void decide(Verdict::Kind kind, Tick tick, std::string instead = {});

    Expectation wanted_;
    /// The first and the last tick that count.
    Tick from_;
    Tick until_;
    Verdict verdict_;
    int count_ = 0;
    bool seen_ = false;
    /// The first few things of the same sort that were done in place of it.
    std::vector<std::string> others_;
    bool toldLate_ = false;
    /// For an area: who is in it, and how near anybody has come.
    std::set<ActorId> inside_;
    double nearest_ = std::numeric_limits<double>::infinity();
    std::string nearestWords_;
    /// The last that was known of each, so that the dead end with none.
    std::map<ActorId, double> hp_;
};

/// Follows all of a scenario's expectations.
class Jury {
public:
    /// `simulation` has just been started with `setup`.
    Jury(const ScenarioDef& scenario, const Simulation& simulation, const Setup& setup);

    /// Call after each tick. It takes the simulation's events.
    void observe(Simulation& simulation);

    std::span<const Judge> judges() const { return judges_; }
    /// After the run, reports each expectation that names somebody who never came.
    void checkCast(Diagnostics& diagnostics) const;

private:
    CastList cast_;
    std::vector<Judge> judges_;
};

} // namespace ledgehound
