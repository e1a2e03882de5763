#pragma once

#include <ledgehound/app/launch.hpp>
#include <ledgehound/campaign/save_slot.hpp>

namespace ledgehound {

struct PlayCommandOptions {
    LaunchOptions launch;
    /// By default the saved playthrough's room, or else that of `launch`.
    std::optional<std::filesystem::path> room;
    SaveOptions save;
    /// Opens with the overlay showing.
    bool showOverlay = false;
    /// Exits after this many frames.
    std::optional<int> exitAfterFrames;
    /// Where the last frame is saved, as a PNG.
    std::optional<std::filesystem::path> screenshotFile;
    /// Where a replay is saved on quitting.
    std::optional<std::filesystem::path> replayOutputFile;
};

/// Opens the window and runs the game until it is closed. Returns the exit status.
int runPlayCommand(const PlayCommandOptions& options);

struct ReplayCommandOptions {
    std::filesystem::path file;
    /// If it has folders, the replay runs on this data instead of its own, and edits are saved there.
    DataOptions data;
    /// As in `PlayCommandOptions`.
    bool showOverlay = false;
    std::optional<int> exitAfterFrames;
    std::optional<std::filesystem::path> screenshotFile;
    /// Where every tick is saved, as a numbered PNG. Without `exitAfterFrames`, the program then exits at the replay's
    /// end.
    std::optional<std::filesystem::path> frameOutputFolder;
};

/// Opens the window on a replay. Returns the exit status.
int runReplayCommand(const ReplayCommandOptions& options);

} // namespace ledgehound
