#pragma once

#include <ledgehound/defs/tunables.hpp>
#include <ledgehound/sim/simulation.hpp>

namespace ledgehound {

/// What is selected in the overlay. The panels and the gizmos share it.
struct EditorSelection {
    /// The enemy in the inspector.
    ActorId inspectedActor;
    /// Whose values the tuning panel shows, in the draft.
    TunableOwner tuningTarget;
    /// Whose navmesh is drawn: the kind that was last inspected or tuned, in the run that is shown.
    ArchetypeId navMeshArchetype;
    /// The floor that the inspected enemy, or else the player, was last on. Routes and reach are shown from here.
    std::optional<Vec2> lastGroundedPosition;
    /// The id lists that `tuningTarget` and `navMeshArchetype` last indexed. An undo, a reload or a rewind may add or
    /// remove an enemy kind, and the shown tick may have other kinds than the draft.
    std::vector<std::string> draftEnemyKindIds;
    std::vector<std::string> draftTreeIds;
    std::vector<std::string> simulationEnemyKindIds;

    void selectForTuning(TunableOwner whose);
    void inspect(const Enemy& enemy);
    /// Keeps `tuningTarget` and `navMeshArchetype` pointing at the same ids, or clears one whose id is gone. Call it
    /// after the draft or the running data may have changed.
    void remapSelectionAfterDataChange(const Data& draft, const Data& running);
    void updateLastGroundedPosition(const Simulation& simulation);
    /// Inspects the enemy nearest to the player, if there is one.
    void inspectEnemyNearestPlayer(const State& state);
    /// Inspects the enemy at `point`, or selects the player for tuning if the player is there.
    void selectActorAt(const State& state, Vec2 point);
};

/// "hunter 3".
std::string enemyLabel(const Simulation& simulation, const Enemy& enemy);

/// The enemy at `point` or within the click tolerance of it, or null.
const Enemy* pickEnemyAt(const State& state, Vec2 point);

} // namespace ledgehound
