#pragma once

#include <ledgehound/core/inline_vector.hpp>
#include <ledgehound/sim/simulation.hpp>

#include <map>
#include <set>

namespace ledgehound {

/// Every actor that has been in a run so far, and the names that a scenario may use for it.
class ScenarioActorNameTable {
public:
    /// `simulation` has just been started with `setup`.
    ScenarioActorNameTable(const Simulation& simulation, const Setup& setup);

    /// Adds the actors that have spawned since the last call.
    void observe(const Simulation& simulation);

    /// Whether `name` is the actor's id or its own name. An actor that is not valid is the terrain.
    bool matchesName(ActorId actor, std::string_view name) const;
    bool hasActorNamed(std::string_view name) const;
    /// Each name that matches the actor, once.
    InlineVector<std::string_view, 3> allNamesForActor(ActorId actor) const;
    /// Its own name, or else its id.
    std::string nameOf(ActorId actor) const;

private:
    struct Entry {
        std::string id;
        std::string name;
    };

    std::map<ActorId, Entry> entriesByActor_;
    std::set<std::string, std::less<>> names_;
};

/// The id of the ability that an event names.
std::string_view attackAbilityId(const AttackPhaseChanged& attack, const Data& data);

} // namespace ledgehound
