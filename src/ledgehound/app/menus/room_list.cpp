#include <ledgehound/app/menus/room_list.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/view/hud/control_hints.hpp>

#include <fmt/format.h>

#include <map>

namespace ledgehound {
namespace {

RoomListEntry loadRoomListEntry(const std::string& id, const std::filesystem::path& file, const DataOptions& data) {
    Diagnostics ignored;
    const RoomDef room = loadRoom(file, {{.folders = data.folders}}, ignored).value_or(RoomDef{});
    std::vector<std::string> bosses;
    for (const ArenaDef& arena : room.arenas) bosses.push_back(formatIdAsTitle(arena.boss));
    return {id, room.name.empty() ? file.stem().string() : room.name, file, fmt::to_string(fmt::join(bosses, " and "))};
}

} // namespace

std::vector<RoomListEntry> listRooms(const DataOptions& data) {
    std::vector<RoomListEntry> rooms;
    for (const auto& [id, file] : findRoomFiles(data)) rooms.push_back(loadRoomListEntry(id, file, data));
    return rooms;
}

std::optional<std::string> findRoomTitle(const std::string& id, const DataOptions& data) {
    const auto files = findRoomFiles(data);
    const auto found = files.find(id);
    return found == files.end() ? std::nullopt : std::optional{loadRoomListEntry(id, found->second, data).title};
}

} // namespace ledgehound
