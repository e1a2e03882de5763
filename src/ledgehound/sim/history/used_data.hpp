#pragma once

#include <ledgehound/sim/setup.hpp>

#include <set>

/// Which of the data's enemies and trees a run could meet.
namespace ledgehound {

using EnemyIdSet = std::set<std::string, std::less<>>;

/// Those that the run spawns itself: the setup's spawns and, unless it leaves them out, the room's actors and crowds.
/// An arena's boss is one of the actors.
EnemyIdSet listSpawnedEnemyIds(const RoomDef& room, const Setup& setup);

/// `data` with only these enemies, all that they summon, and all trees and subtrees of their brains and phases. The
/// order is kept, and unknown ids are ignored. It is valid if `data` is, but its ArchetypeIds differ.
Data filterToUsedData(const Data& data, const EnemyIdSet& enemies);

inline Data filterToUsedData(const Data& data, const RoomDef& room, const Setup& setup) {
    return filterToUsedData(data, listSpawnedEnemyIds(room, setup));
}

} // namespace ledgehound
