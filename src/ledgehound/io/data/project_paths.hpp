#pragma once

#include <ledgehound/io/room_file.hpp>

namespace ledgehound {

/// The files that a run was loaded from.
struct ProjectPaths {
    std::filesystem::path roomFile;
    /// How the room was read, and in `data` the folders and settings.
    RoomOptions options;
};

} // namespace ledgehound
