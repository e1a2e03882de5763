#include <ledgehound/sim/content.hpp>

namespace ledgehound {
namespace {

std::shared_ptr<const std::vector<Kind>> kindsOf(const Data& data) {
    std::vector<Kind> kinds;
    kinds.reserve(data.enemies.size());
    for (const EnemyDef& def : data.enemies) kinds.emplace_back(def, data);
    return std::make_shared<const std::vector<Kind>>(std::move(kinds));
}

/// Each holds a terrain and its meshes, so only the latest states of the doors are kept.
constexpr std::size_t mostAtlases = 16;

std::shared_ptr<const Atlas> atlasOf(const RoomDef& room, DoorSet closed, const Atlas* previous) {
    const std::vector<Box> doors = room.boxesOf(closed);
    const Terrain* before = previous != nullptr ? &previous->terrain() : nullptr;
    return std::make_shared<const Atlas>(std::make_shared<const Terrain>(room.terrain, doors, before), previous);
}

} // namespace

struct Content::Atlases {
    Atlases(const RoomDef& room, const Atlas* previous) : first(atlasOf(room, room.closedAtFirst(), previous)) {}

    const std::shared_ptr<const Atlas> first;
    std::mutex mutex;
    std::vector<std::pair<DoorSet, std::shared_ptr<const Atlas>>> others;
};

Content::Content(Data data, RoomDef room)
    : data_(std::make_shared<const Data>(std::move(data))), kinds_(kindsOf(*data_)),
      room_(std::make_shared<const RoomDef>(std::move(room))), atlases_(std::make_shared<Atlases>(*room_, nullptr)) {}

const Atlas& Content::atlas() const { return *atlases_->first; }

std::shared_ptr<const Atlas> Content::atlasWith(DoorSet closed) const {
    if (closed == room_->closedAtFirst()) return atlases_->first;
    const std::scoped_lock lock{atlases_->mutex};
    auto& others = atlases_->others;
    for (const auto& [doors, known] : others)
        if (doors == closed) return known;
    if (others.size() == mostAtlases) others.erase(others.begin());
    return others.emplace_back(closed, atlasOf(*room_, closed, &atlas())).second;
}

Content Content::withData(Data data) const {
    Content edited = *this;
    edited.data_ = std::make_shared<const Data>(std::move(data));
    edited.kinds_ = kindsOf(*edited.data_);
    return edited;
}

Content Content::withRoom(RoomDef room) const {
    Content edited = *this;
    if (room.terrain != room_->terrain || room.doors != room_->doors)
        edited.atlases_ = std::make_shared<Atlases>(room, &atlas());
    edited.room_ = std::make_shared<const RoomDef>(std::move(room));
    return edited;
}

} // namespace ledgehound
