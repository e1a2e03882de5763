#pragma once

#include <ledgehound/defs/tunables.hpp>
#include <ledgehound/sim/simulation.hpp>

namespace ledgehound {

/// What the designer is looking at. The panels and the gizmos share it.
struct EditorSelection {
    /// The enemy in the inspector.
    ActorId actor;
    /// Whose values the tuning panel shows, in the draft.
    TunableOwner owner;
    /// Whose navmesh is drawn: the kind that was last inspected or tuned, in the run that is shown.
    ArchetypeId kind;
    /// The floor that the inspected enemy, or else the player, was last on. Routes and reach are shown from here.
    std::optional<Vec2> lastFloorPoint;
    /// The names that `owner` and `kind` were last known to number. An undo, a reload or a rewind may add or drop an
    /// enemy, and the run that is shown need not have the draft's enemies.
    std::vector<std::string> draftEnemyIds;
    std::vector<std::string> draftTreeIds;
    std::vector<std::string> runningEnemyIds;

    void selectForTuning(TunableOwner whose);
    void inspect(const Enemy& enemy);
    /// Keeps `owner` and `kind` on the same names, or lets go of one that is gone. Call it after either may have
    /// changed.
    void remapIds(const Data& draft, const Data& running);
    /// Keeps `lastFloorPoint` up to date.
    void updateFloorPoint(const Simulation& simulation);
    /// Inspects the enemy nearest to the player, if there is one.
    void inspectNearest(const State& state);
    /// Inspects the enemy at `point`, or tunes the player if that is who is there.
    void selectAt(const State& state, Vec2 point);
};

/// "hunter 3".
std::string enemyLabel(const Simulation& simulation, const Enemy& enemy);

/// The enemy at `point`, or so nearly there that a click on it was meant. Null if there is none.
const Enemy* pickEnemyAt(const State& state, Vec2 point);

} // namespace ledgehound
