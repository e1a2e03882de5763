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
    /// The room's values are shown instead.
    bool isRoomSelected = false;
    /// The part of those values that is selected, by its path within them: "ability.bite.hitbox.1", a node's name, or
    /// "door.2". Empty for the whole.
    std::string selectedItem;
    /// The words that the shown keys must match. Selecting an item clears them, so that its keys show.
    std::string keySearch;
    /// Whose navmesh is drawn: the kind that was last inspected or tuned, in the run that is shown.
    ArchetypeId navMeshArchetype;
    /// The floor that the inspected enemy, or else the player, was last on. Routes and reach are shown from here.
    std::optional<Vec2> lastGroundedPosition;
    /// The id lists that `tuningTarget` and `navMeshArchetype` last indexed. An undo, a reload or a rewind may add or
    /// remove an enemy kind, and the shown tick may have other kinds than the draft.
    std::vector<std::string> draftEnemyKindIds;
    std::vector<std::string> draftTreeIds;
    std::vector<std::string> simulationEnemyKindIds;
    /// The inspected enemy's kind and its place in the room's file, and the run in which it was seen.
    EnemyPlacement inspectedPlacement;
    int resetCount = 0;

    void selectItem(std::string item);
    void selectForTuning(TunableOwner whose, std::string item = {});
    void selectRoomItem(std::string item);
    /// The selected item stays if it is of the same kind.
    void inspect(const Enemy& enemy);
    void inspectAbility(const Enemy& enemy, std::string_view ability);
    /// The ability that is selected or holds the selected item, or else the first attack. Not valid with no ability.
    AbilityId selectedAbilityOf(const EnemyDef& def) const;
    /// Call once a frame. A new run numbers its enemies anew, so this finds the inspected one again.
    void followEnemyIntoNewRun(const Simulation& simulation, int runNumber);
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
