#pragma once

#include <ledgehound/overlay/tunables.hpp>
#include <ledgehound/sim/simulation.hpp>

namespace ledgehound {

/// What the designer is looking at. The panels and the gizmos share it.
struct Focus {
    /// The enemy in the inspector.
    ActorId actor;
    /// Whose values the tuning panel shows.
    Owner owner;
    /// Whose navmesh is drawn: the kind that was last inspected or tuned.
    KindId kind;
    /// The floor that the inspected enemy, or else the player, was last on. Routes and reach are shown from here.
    std::optional<Vec2> foothold;

    void tune(Owner whose) {
        owner = whose;
        if (whose.kind.valid()) kind = whose.kind;
    }
    void inspect(const Enemy& enemy) {
        actor = enemy.id;
        foothold.reset();
        tune(Owner::enemy(enemy.kind));
    }
    /// Keeps `foothold` up to date.
    void track(const Simulation& simulation);
    /// Inspects the enemy nearest to the player, if there is one.
    void inspectNearest(const State& state);
    /// Inspects the enemy at `point`, or tunes the player if that is who is there.
    void pick(const State& state, Vec2 point);
};

/// The enemy at `point`, or so nearly there that a click on it was meant. Null if there is none.
const Enemy* enemyAt(const State& state, Vec2 point);

} // namespace ledgehound
