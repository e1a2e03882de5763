#pragma once

#include <ledgehound/sim/reachable_data.hpp>
#include <ledgehound/sim/recording.hpp>

#include <map>

namespace ledgehound::replay {

/// Takes out of a run what its replay has no use for, as a replay is passed on: the enemies and trees that the run
/// could not meet, their ids, and the folders in paths. What is left runs the same.
class RunFilter {
public:
    explicit RunFilter(const Recording& run);

    /// Allows for a later order, given while `inForce` was. True if the run can now meet more enemies, which outdates
    /// what has been filtered so far.
    bool add(const Order& order, const Edition& inForce);

    Edition filtered(const Edition& edition);

private:
    void addSummonsIn(const Edition& edition);
    void addActorsSpawnedBy(const RoomDef& edited, const RoomDef& before);
    void hideUnusedIds(RoomDef& room);

    bool placed_;
    EnemyIds met_;
    /// For the ids of actors and crowds that the run leaves out.
    std::map<std::string, std::string> aliases_;
};

/// The run's setup, without the records of enemies that its room no longer places.
Setup filteredSetup(const Recording& run);

} // namespace ledgehound::replay
