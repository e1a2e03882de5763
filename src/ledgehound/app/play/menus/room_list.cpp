#include <ledgehound/app/play/menus/room_list.hpp>
#include <ledgehound/io/folders.hpp>

#include <map>

namespace ledgehound {

std::vector<ListedRoom> listRooms(const DataOptions& data) {
    Diagnostics ignored;
    std::map<std::string, std::filesystem::path> files;
    for (const std::filesystem::path& folder : data.allFolders())
        for (const std::filesystem::path& file : entriesOf(folder / "rooms", ignored))
            if (isRoomFile(file)) files[file.stem().string()] = file;

    const RoomOptions options{{.folders = data.folders}};
    std::vector<ListedRoom> rooms;
    for (const auto& [id, file] : files) {
        const auto room = loadRoom(file, options, ignored);
        rooms.push_back({id, room && !room->name.empty() ? room->name : id, file});
    }
    return rooms;
}

} // namespace ledgehound
