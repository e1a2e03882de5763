#include <ledgehound/app/play/menus/room_list.hpp>
#include <ledgehound/io/folders.hpp>

#include <map>

namespace ledgehound {
namespace {

std::map<std::string, std::filesystem::path> roomFilesOf(const DataOptions& data) {
    Diagnostics ignored;
    std::map<std::string, std::filesystem::path> files;
    for (const std::filesystem::path& folder : data.allFolders())
        for (const std::filesystem::path& file : entriesOf(folder / "rooms", ignored))
            if (isRoomFile(file)) files[file.stem().string()] = file;
    return files;
}

std::string titleIn(const std::filesystem::path& file, const DataOptions& data) {
    Diagnostics ignored;
    const auto room = loadRoom(file, {{.folders = data.folders}}, ignored);
    return room && !room->name.empty() ? room->name : file.stem().string();
}

} // namespace

std::vector<ListedRoom> listRooms(const DataOptions& data) {
    std::vector<ListedRoom> rooms;
    for (const auto& [id, file] : roomFilesOf(data)) rooms.push_back({id, titleIn(file, data), file});
    return rooms;
}

std::optional<std::string> titleOfRoom(const std::string& id, const DataOptions& data) {
    const auto files = roomFilesOf(data);
    const auto found = files.find(id);
    return found == files.end() ? std::nullopt : std::optional{titleIn(found->second, data)};
}

} // namespace ledgehound
