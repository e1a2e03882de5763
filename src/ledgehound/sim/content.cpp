#include <ledgehound/sim/content.hpp>

namespace ledgehound {
namespace {

std::shared_ptr<const std::vector<Archetype>> buildArchetypes(const Data& data) {
    std::vector<Archetype> kinds;
    kinds.reserve(data.enemies.size());
    for (const EnemyDef& def : data.enemies) kinds.emplace_back(def, data);
    return std::make_shared<const std::vector<Archetype>>(std::move(kinds));
}

std::shared_ptr<const MovesetList> listMovesets(const PlayerDef& player, std::span<const Archetype> kinds) {
    MovesetList movesets{std::make_shared<const Moveset>(makeMoveset(player))};
    for (const Archetype& kind : kinds) movesets.push_back(kind.moveset);
    return std::make_shared<const MovesetList>(std::move(movesets));
}

/// Each holds a terrain and its meshes, so only the latest states of the doors are kept.
constexpr std::size_t maxCachedNavWorlds = 16;

std::shared_ptr<const NavWorld> buildNavWorld(const RoomDef& room, DoorSet closed, const NavWorld* previous) {
    const std::vector<Box> doors = room.doorBoxes(closed);
    const Terrain* before = previous != nullptr ? &previous->terrain() : nullptr;
    return std::make_shared<const NavWorld>(std::make_shared<const Terrain>(room.terrain, doors, before), previous);
}

} // namespace

struct Content::NavWorldCache {
    NavWorldCache(const RoomDef& room, const NavWorld* previous)
        : first(buildNavWorld(room, room.initiallyClosedDoors(), previous)) {}

    const std::shared_ptr<const NavWorld> first;
    std::mutex mutex;
    std::vector<std::pair<DoorSet, std::shared_ptr<const NavWorld>>> others;
};

Content::Content(Data data, RoomDef room)
    : data_(std::make_shared<const Data>(std::move(data))), archetypes_(buildArchetypes(*data_)),
      movesets_(listMovesets(data_->player, *archetypes_)), room_(std::make_shared<const RoomDef>(std::move(room))),
      navWorlds_(std::make_shared<NavWorldCache>(*room_, nullptr)) {}

const NavWorld& Content::atlas() const { return *navWorlds_->first; }

std::shared_ptr<const NavWorld> Content::navWorldWithDoors(DoorSet closed) const {
    if (closed == room_->initiallyClosedDoors()) return navWorlds_->first;
    const std::scoped_lock lock{navWorlds_->mutex};
    auto& others = navWorlds_->others;
    for (const auto& [doors, known] : others)
        if (doors == closed) return known;
    if (others.size() == maxCachedNavWorlds) others.erase(others.begin());
    return others.emplace_back(closed, buildNavWorld(*room_, closed, &atlas())).second;
}

Content Content::withData(Data data) const {
    Content edited = *this;
    edited.data_ = std::make_shared<const Data>(std::move(data));
    edited.archetypes_ = buildArchetypes(*edited.data_);
    edited.movesets_ = listMovesets(edited.data_->player, *edited.archetypes_);
    return edited;
}

Content Content::withRoom(RoomDef room) const {
    Content edited = *this;
    if (room.terrain != room_->terrain || room.doors != room_->doors)
        edited.navWorlds_ = std::make_shared<NavWorldCache>(room, &atlas());
    edited.room_ = std::make_shared<const RoomDef>(std::move(room));
    return edited;
}

} // namespace ledgehound
