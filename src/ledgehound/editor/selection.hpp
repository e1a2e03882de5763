#pragma once

#include <ledgehound/defs/tunables.hpp>
#include <ledgehound/sim/simulation.hpp>

namespace ledgehound {

/// What is selected in the overlay. The panels and the gizmos share it.
struct EditorSelection {
    /// The enemy in the inspector.
    ActorId actor;
    /// Whose values the tuning panel shows, in the draft.
    TunableOwner owner;
    /// Whose navmesh is drawn: the kind that was last inspected or tuned, in the run that is shown.
    ArchetypeId kind;
    /// The floor that the inspected enemy, or else the player, was last on. Routes and reach are shown from here.
    std::optional<Vec2> lastFloorPoint;
    /// The id lists that `owner` and `kind` last indexed. An undo, a reload or a rewind may add or remove an enemy
    /// kind, and the shown tick may have other kinds than the draft.
    std::vector<std::string> draftEnemyIds;
    std::vector<std::string> draftTreeIds;
    std::vector<std::string> runningEnemyIds;

    void selectForTuning(TunableOwner whose);
    void inspect(const Enemy& enemy);
    /// Keeps `owner` and `kind` pointing at the same ids, or clears one whose id is gone. Call it after the draft or
    /// the running data may have changed.
    void remapIds(const Data& draft, const Data& running);
    void updateFloorPoint(const Simulation& simulation);
    /// Inspects the enemy nearest to the player, if there is one.
    void inspectNearest(const State& state);
    /// Inspects the enemy at `point`, or selects the player for tuning if the player is there.
    void selectAt(const State& state, Vec2 point);
};

/// "hunter 3".
std::string enemyLabel(const Simulation& simulation, const Enemy& enemy);

/// The enemy at `point` or within the click tolerance of it, or null.
const Enemy* pickEnemyAt(const State& state, Vec2 point);

} // namespace ledgehound
