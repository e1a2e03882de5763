#pragma once

#include <ledgehound/sim/history/recording.hpp>

#include <filesystem>

/// A recording as one file, which needs no other.
namespace ledgehound {

/// The version of the replays that this program writes. It also reads format 1, whose checksums cover less.
inline constexpr int replayFormatVersion = 2;

/// This program's version, such as "0.1.0".
std::string_view programVersion();

struct Replay {
    /// One for each room visited or reset, in order. A loaded replay has at least one.
    std::vector<Recording> runs;
    /// The release that wrote it.
    std::string recordedByVersion{programVersion()};
};

/// Atomically, with only the enemies and trees that each run could meet, and without an imported level's pictures.
/// Reports an error and returns false if it could not be written.
bool writeReplay(const std::filesystem::path& file, const Replay& replay, Diagnostics& diagnostics);

/// Reports an error and returns nothing unless all of it is safe to run. It reads no other file.
std::optional<Replay> loadReplay(const std::filesystem::path& file, Diagnostics& diagnostics);

} // namespace ledgehound
