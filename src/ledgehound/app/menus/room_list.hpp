#pragma once

#include <ledgehound/io/room_file.hpp>

namespace ledgehound {

struct RoomListEntry {
    /// As the command line takes it.
    std::string id;
    /// Its name, or else its id.
    std::string title;
    std::filesystem::path file;
};

/// The rooms of the data's folders, by id. One that is broken is listed too, as choosing it tells what is wrong.
std::vector<RoomListEntry> listRooms(const DataOptions& data);
/// The title of the one with this id, which alone is read.
std::optional<std::string> findRoomTitle(const std::string& id, const DataOptions& data);

} // namespace ledgehound
