#include <ledgehound/overlay/keeping/merge.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

bool overlap(const Change& a, const Change& b) {
    return a.owner == b.owner && (isWithin(a.path, b.path) || isWithin(b.path, a.path));
}

bool touches(std::span<const Change> changes, const Change& change) {
    return std::ranges::any_of(changes, [&](const Change& other) { return overlap(change, other); });
}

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

Merge merge(const Data& base, const Data& mine, const Data& theirs) {
    const std::vector<Change> outside = changesBetween(base, theirs);
    const std::vector<Change> apart = changesBetween(mine, theirs);
    Merge merged{theirs, theirs};
    for (const Change& own : changesBetween(base, mine)) {
        const auto rival = std::ranges::find_if(outside, [&](const Change& other) { return overlap(own, other); });
        if (rival == outside.end()) {
            carry(own, mine, merged.data);
            continue;
        }
        const Change& wider = rival->path.size() < own.path.size() ? *rival : own;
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
