#pragma once

#include <ledgehound/app/launch.hpp>

/// The commands that open no window. Each prints its result on standard output and returns the exit status.
namespace ledgehound {

struct SimCommandOptions {
    LaunchOptions launch;
    Tick ticks = 600;
    /// Stop after the tick in which this event occurs.
    std::optional<std::string> stopAtEvent;
    bool trace = false;
    bool quiet = false;
    /// Where a replay of the run is saved.
    std::optional<std::filesystem::path> replayOutputFile;
};
int runSimCommand(const SimCommandOptions& options);

/// `replay --verify`.
int verifyReplay(const std::filesystem::path& file);

struct CheckCommandOptions {
    DataOptions data;
    /// Rooms, folders of them, or parts of a data folder. With none, the data's own rooms are checked.
    std::vector<std::filesystem::path> paths;
};
int runCheckCommand(const CheckCommandOptions& options);

struct RoomCommandOptions {
    std::filesystem::path room;
    DataOptions data;
    bool printGrid = false;
};
int runRoomCommand(const RoomCommandOptions& options);

struct NavCommandOptions {
    std::filesystem::path room;
    DataOptions data;
    std::string enemy;
    /// Each X,Y; both or neither.
    std::optional<std::string> from;
    std::optional<std::string> to;
    std::optional<std::string> svgFile;
    bool verify = false;
    /// In percent of the body's width. By default there is one in what is exported, but not in the drawing or the
    /// verification, which are about the game's own navmesh.
    std::optional<int> safetyMargin;
};
int runNavCommand(const NavCommandOptions& options);

} // namespace ledgehound
