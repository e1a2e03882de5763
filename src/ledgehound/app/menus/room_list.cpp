#include <ledgehound/app/menus/room_list.hpp>
#include <ledgehound/io/fs/paths.hpp>

#include <map>

namespace ledgehound {
namespace {

std::string loadRoomTitle(const std::filesystem::path& file, const DataOptions& data) {
    Diagnostics ignored;
    const auto room = loadRoom(file, {{.folders = data.folders}}, ignored);
    return room && !room->name.empty() ? room->name : file.stem().string();
}

} // namespace

std::vector<RoomListEntry> listRooms(const DataOptions& data) {
    std::vector<RoomListEntry> rooms;
    for (const auto& [id, file] : findRoomFiles(data)) rooms.push_back({id, loadRoomTitle(file, data), file});
    return rooms;
}

std::optional<std::string> findRoomTitle(const std::string& id, const DataOptions& data) {
    const auto files = findRoomFiles(data);
    const auto found = files.find(id);
    return found == files.end() ? std::nullopt : std::optional{loadRoomTitle(found->second, data)};
}

} // namespace ledgehound
