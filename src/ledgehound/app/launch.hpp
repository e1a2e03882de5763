#pragma once

#include <ledgehound/app/output_path_checker.hpp>
#include <ledgehound/io/data/input_script.hpp>
#include <ledgehound/io/data_files.hpp>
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
    bool skipPlacedEnemies = false;
    /// X,Y.
    std::optional<std::string> playerAt;
    std::optional<std::filesystem::path> inputScriptFile;
    bool god = false;
    std::optional<Difficulty> difficulty;
};

struct PreparedLaunch {
    Content content;
    /// It has passed `check`.
    Setup setup;
    std::optional<InputScript> script;
    SourceMap sourceMap;
    /// Where the room was found, and how it was read.
    std::filesystem::path roomFile;
    RoomOptions roomOptions;
};

/// Loads and checks everything that the options name. Nothing if there was an error.
std::optional<PreparedLaunch> prepareLaunch(const LaunchOptions& options, Diagnostics& diagnostics);

/// A checker for the outputs of a command that has read these inputs.
OutputPathChecker makeOutputPathChecker(const LaunchOptions& options, const PreparedLaunch& launch,
                                        Diagnostics& diagnostics);

/// The enemy that --enemy names. If there is none, reports it and returns an invalid id.
ArchetypeId resolveEnemyOption(const Data& data, const std::string& id, Diagnostics& diagnostics);

/// The point that a flag such as --from gives.
std::optional<Vec2> parsePointOption(std::string_view text, const SourceLocation& flag, Diagnostics& diagnostics);

} // namespace ledgehound
