#include <ledgehound/overlay/keeping/merge.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

void forgetOrigins(RoomDef& room) {
    room.scenery.reset();
    room.playerSource = {};
    for (Placement& actor : room.actors) actor.source = {};
    for (CheckpointDef& checkpoint : room.checkpoints) checkpoint.source = {};
    for (ExitDef& exit : room.exits) exit.source = {};
    for (ArenaDef& arena : room.arenas) arena.source = {};
}

} // namespace

bool isWithin(std::string_view path, std::string_view whole) {
    return path.starts_with(whole) && (path.size() == whole.size() || path[whole.size()] == '.');
}

bool overlap(std::string_view a, std::string_view b) { return isWithin(a, b) || isWithin(b, a); }
bool overlap(const DataChange& a, const DataChange& b) { return a.owner == b.owner && overlap(a.path, b.path); }

bool touches(std::span<const DataChange> changes, const DataChange& change) {
    return std::ranges::any_of(changes, [&](const DataChange& other) { return overlap(change, other); });
}

Merge merge(const Data& base, const Data& mine, const Data& theirs) {
    return merge(base, mine, theirs, changesBetween(base, mine));
}

Merge merge(const Data& base, const Data& mine, const Data& theirs, std::span<const DataChange> edits) {
    const std::vector<DataChange> outside = changesBetween(base, theirs);
    const std::vector<DataChange> apart = changesBetween(mine, theirs);
    Merge merged{theirs, theirs};
    for (const DataChange& own : edits) {
        const auto rival = std::ranges::find_if(outside, [&](const DataChange& other) { return overlap(own, other); });
        if (rival == outside.end()) {
            carry(own, mine, merged.data);
            continue;
        }
        const DataChange& wider = rival->path.size() < own.path.size() ? *rival : own;
        if (!touches(apart, wider) || touches(merged.conflicts, wider)) continue;
        merged.conflicts.push_back(wider);
        carry(wider, mine, merged.data);
        carry(wider, base, merged.base);
    }
    return merged;
}

bool sameRoom(RoomDef a, RoomDef b) {
    forgetOrigins(a);
    forgetOrigins(b);
    return a == b;
}

} // namespace ledgehound
