#pragma once

#include <ledgehound/io/room_file.hpp>

/// How exits join rooms.
namespace ledgehound {

/// What saves call the room in this file: its name if it is one of the data's rooms, and else its full path.
std::string roomIdForFile(const std::filesystem::path& file, const RoomOptions& options);

struct ExitDestination {
    std::filesystem::path file;
    RoomDef room;
    /// Without one, the room's start.
    std::optional<Vec2> arrivalPosition;
};

/// Where an exit of the room in `file` leads. Nothing, and reported at the exit, if it leads nowhere.
std::optional<ExitDestination> loadExitDestination(const ExitDef& exit, const std::filesystem::path& file,
                                                   const RoomOptions& options, Diagnostics& diagnostics);

} // namespace ledgehound
