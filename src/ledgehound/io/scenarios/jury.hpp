#pragma once

#include <ledgehound/io/scenarios/judge.hpp>

namespace ledgehound {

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
    /// What is known of one `who`.
    struct Subject {
        ActorGroup group;
        /// The indices of its judges, by their verbs.
        std::map<Verb, std::vector<std::size_t>> judges;
    };

    template <class Visit> void forEachSubjectOf(ActorId actor, Visit visit);
    void hear(const Event& event, const Data& data);

    CastList cast_;
    std::vector<Judge> judges_;
    std::map<std::string, Subject, std::less<>> subjects_;
};

} // namespace ledgehound
