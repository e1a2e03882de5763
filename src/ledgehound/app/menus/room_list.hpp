#pragma once

#include <ledgehound/io/room_file.hpp>

namespace ledgehound {

struct RoomListEntry {
    /// As the command line takes it.
    std::string id;
    /// Its name, or else its id.
    std::string title;
    std::filesystem::path file;
    /// The bosses of its arenas, in words. Empty if it has none.
    std::string bosses;
};

/// The rooms of the data folders, sorted by id. Broken rooms are listed too, as choosing one shows its error.
std::vector<RoomListEntry> listRooms(const DataOptions& data);
/// The title of the room with this id. Reads only that room.
std::optional<std::string> findRoomTitle(const std::string& id, const DataOptions& data);

} // namespace ledgehound
