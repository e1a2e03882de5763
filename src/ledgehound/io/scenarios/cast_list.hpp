#pragma once

#include <ledgehound/core/inline_vector.hpp>
#include <ledgehound/sim/simulation.hpp>

#include <map>
#include <set>

namespace ledgehound {

/// Everybody who has been in a run so far, and what a scenario may call them.
class CastList {
public:
    /// `simulation` has just been started with `setup`.
    CastList(const Simulation& simulation, const Setup& setup);

    /// Notes those who have come.
    void observe(const Simulation& simulation);

    /// Whether `name` is the actor's id or its own name. An actor that is not valid is the terrain.
    bool answersTo(ActorId actor, std::string_view name) const;
    bool hasAnyone(std::string_view name) const;
    /// Each name that it answers to, once.
    InlineVector<std::string_view, 3> namesOf(ActorId actor) const;
    /// Its own name, or else its id.
    std::string nameOf(ActorId actor) const;

private:
    struct Member {
        std::string id;
        std::string name;
    };

    std::map<ActorId, Member> members_;
    std::set<std::string, std::less<>> names_;
};

/// The id of the ability that an event names.
std::string_view abilityOf(const Attacked& attack, const Data& data);

} // namespace ledgehound
