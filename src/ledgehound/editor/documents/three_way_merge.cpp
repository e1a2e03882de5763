#include <ledgehound/editor/documents/three_way_merge.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

void clearSourceLocations(RoomDef& room) {
    room.forgetImportedLevel();
    room.playerStartSourceLocation = {};
    for (EnemyPlacement& actor : room.actors) actor.source = {};
    for (CheckpointDef& checkpoint : room.checkpoints) checkpoint.source = {};
    for (ExitDef& exit : room.exits) exit.source = {};
    for (ArenaDef& arena : room.arenas) arena.source = {};
}

} // namespace

bool isDataPathWithin(std::string_view path, std::string_view whole) {
    return path.starts_with(whole) && (path.size() == whole.size() || path[whole.size()] == '.');
}

bool dataPathsOverlap(std::string_view a, std::string_view b) {
    return isDataPathWithin(a, b) || isDataPathWithin(b, a);
}
bool dataPathsOverlap(const DataChange& a, const DataChange& b) {
    return a.owner == b.owner && dataPathsOverlap(a.path, b.path);
}

bool anyChangeOverlaps(std::span<const DataChange> changes, const DataChange& change) {
    return std::ranges::any_of(changes, [&](const DataChange& other) { return dataPathsOverlap(change, other); });
}

DataMergeResult threeWayMerge(const Data& base, const Data& mine, const Data& theirs) {
    return threeWayMerge(base, mine, theirs, diffData(base, mine));
}

DataMergeResult threeWayMerge(const Data& base, const Data& mine, const Data& theirs,
                              std::span<const DataChange> edits) {
    const std::vector<DataChange> outside = diffData(base, theirs);
    const std::vector<DataChange> apart = diffData(mine, theirs);
    DataMergeResult merged{theirs, theirs};
    for (const DataChange& own : edits) {
        const auto rival =
            std::ranges::find_if(outside, [&](const DataChange& other) { return dataPathsOverlap(own, other); });
        if (rival == outside.end()) {
            applyDataChange(own, mine, merged.data);
            continue;
        }
        const DataChange& wider = rival->path.size() < own.path.size() ? *rival : own;
        if (!anyChangeOverlaps(apart, wider) || anyChangeOverlaps(merged.conflicts, wider)) continue;
        merged.conflicts.push_back(wider);
        applyDataChange(wider, mine, merged.data);
        applyDataChange(wider, base, merged.base);
    }
    return merged;
}

bool areRoomsEquivalent(RoomDef a, RoomDef b) {
    clearSourceLocations(a);
    clearSourceLocations(b);
    return a == b;
}

} // namespace ledgehound
