#pragma once

#include <ledgehound/app/output_paths.hpp>
#include <ledgehound/io/data_files.hpp>
#include <ledgehound/io/input_script.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/sim/simulation.hpp>

/// From the options that `play` and `sim` share to a run that is ready to start.
namespace ledgehound {

struct LaunchOptions {
    /// A file, or the name of one of the data's rooms.
    std::filesystem::path room = "test_room";
    DataOptions data;
    std::uint64_t seed = 1;
    /// Each ID@X,Y.
    std::vector<std::string> spawns;
    bool noPlaced = false;
    /// X,Y.
    std::optional<std::string> playerAt;
    std::optional<std::filesystem::path> input;
    bool god = false;
    std::optional<Difficulty> difficulty;
};

struct Launch {
    Content content;
    /// It has passed `check`.
    Setup setup;
    std::optional<InputScript> script;
    Origins origins;
    /// Where the room was found, and how it was read.
    std::filesystem::path roomFile;
    RoomOptions roomOptions;
};

/// Loads and checks everything that the options name. Nothing if there was an error.
std::optional<Launch> prepareLaunch(const LaunchOptions& options, Diagnostics& diagnostics);

/// Ready to check the outputs of a command that has read these.
OutputPaths outputPathsOf(const LaunchOptions& options, const Launch& launch, Diagnostics& diagnostics);

/// The enemy that --enemy names. Not valid, and reported, if there is none.
KindId enemyOption(const Data& data, const std::string& id, Diagnostics& diagnostics);

/// The point that a flag such as --from gives.
std::optional<Vec2> pointOption(std::string_view text, const Source& flag, Diagnostics& diagnostics);

} // namespace ledgehound
