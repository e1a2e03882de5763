#pragma once

#include <ledgehound/ai/archetype.hpp>
#include <ledgehound/combat/movesets.hpp>
#include <ledgehound/defs/room/room.hpp>
#include <ledgehound/nav/nav_world.hpp>

namespace ledgehound {

/// The immutable part of a run: the data, the room, and what is baked from them. Copies are cheap and share everything,
/// across threads too. A live edit makes a new version, which reuses the bakes that are still valid.
class Content {
public:
    /// `data` must have passed `validate`.
    Content(Data data, RoomDef room);
    Content withData(Data data) const;
    Content withRoom(RoomDef room) const;

    const Data& data() const { return *data_; }
    const RoomDef& room() const { return *room_; }
    const Archetype& kind(ArchetypeId id) const { return (*archetypes_)[id.index()]; }
    /// By MovesetId.
    const MovesetList& movesets() const { return *movesets_; }
    /// The player's, if `kind` is not valid.
    const Moveset& moveset(ArchetypeId kind) const { return *movesets()[currentMovesetId(kind).index()]; }
    /// The room's terrain and navmeshes, with its doors as they are at first.
    const NavWorld& atlas() const;
    /// The same with these doors closed. Only what is near the doors that differ is baked again.
    std::shared_ptr<const NavWorld> navWorldWithDoors(DoorSet closed) const;

private:
    struct NavWorldCache;

    std::shared_ptr<const Data> data_;
    std::shared_ptr<const std::vector<Archetype>> archetypes_;
    std::shared_ptr<const MovesetList> movesets_;
    std::shared_ptr<const RoomDef> room_;
    std::shared_ptr<NavWorldCache> navWorlds_;
};

} // namespace ledgehound
