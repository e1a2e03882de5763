#pragma once

#include <ledgehound/sim/history/recording.hpp>
#include <ledgehound/sim/history/used_data.hpp>

#include <map>

namespace ledgehound::replay {

/// Removes what a shared replay does not need: the enemies and trees that the run
/// could not meet, their ids, and the folders in paths. What is left runs the same.
class UnusedContentFilter {
public:
    explicit UnusedContentFilter(const Recording& run);

    /// Allows for a later command, given while `activeVersion` was. True if the run can now meet more enemies, which
    /// outdates what has been filtered so far.
    bool add(const RecordedCommand& order, const ContentVersion& activeVersion);

    ContentVersion withoutUnusedContent(const ContentVersion& contentVersion);

private:
    void addSummonedEnemies(const ContentVersion& contentVersion);
    void addActorsSpawnedBy(const RoomDef& edited, const RoomDef& before);
    void anonymizeUnusedIds(RoomDef& room);

    bool usesPlacedEnemies_;
    EnemyIdSet reachableEnemyIds_;
    /// For the ids of actors and crowds that the run leaves out.
    std::map<std::string, std::string> anonymizedIds_;
};

/// The run's setup, without the records of enemies that its room no longer places.
Setup setupWithoutUnplacedEnemies(const Recording& run);

} // namespace ledgehound::replay
