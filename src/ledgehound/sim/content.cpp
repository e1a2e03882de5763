#include <ledgehound/sim/content.hpp>

namespace ledgehound {
namespace {

std::shared_ptr<const std::vector<Kind>> kindsOf(const Data& data) {
    std::vector<Kind> kinds;
    kinds.reserve(data.enemies.size());
    for (const EnemyDef& def : data.enemies) kinds.emplace_back(def, data);
    return std::make_shared<const std::vector<Kind>>(std::move(kinds));
}

std::shared_ptr<const Atlas> atlasOf(const TerrainDef& def, const Atlas* previous) {
    const Terrain* before = previous != nullptr ? &previous->terrain() : nullptr;
    return std::make_shared<const Atlas>(std::make_shared<const Terrain>(def, std::span<const Box>{}, before),
                                         previous);
}

} // namespace

Content::Content(Data data, RoomDef room)
    : data_(std::make_shared<const Data>(std::move(data))), kinds_(kindsOf(*data_)),
      room_(std::make_shared<const RoomDef>(std::move(room))), atlas_(atlasOf(room_->terrain, nullptr)) {}

Content Content::withData(Data data) const {
    Content edited = *this;
    edited.data_ = std::make_shared<const Data>(std::move(data));
    edited.kinds_ = kindsOf(*edited.data_);
    return edited;
}

Content Content::withRoom(RoomDef room) const {
    Content edited = *this;
    if (room.terrain != room_->terrain) edited.atlas_ = atlasOf(room.terrain, atlas_.get());
    edited.room_ = std::make_shared<const RoomDef>(std::move(room));
    return edited;
}

} // namespace ledgehound
