#pragma once

#include <ledgehound/io/scenarios/actor_group.hpp>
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

    /// After each tick, call `hear` for each event of its subject, and then `watch` with those who answer to its `who`.
    void hear(const Event& event, const Data& data, const CastList& cast);
    void watch(const ActorGroup& group, Tick tick);

    const Expectation& expectation() const { return wanted_; }
    const Verdict& verdict() const { return verdict_; }

private:
    void watchArrivals(const ActorGroup& group, Tick tick);
    /// What was expected has happened once more.
    void count(Tick tick, const std::function<std::string()>& deed);
    /// Nothing that happens can change its verdict or add to its words.
    bool isSettled() const;
    void timeUp(const ActorGroup& group, Tick tick);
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
};

} // namespace ledgehound
