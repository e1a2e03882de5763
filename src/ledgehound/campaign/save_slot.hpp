#pragma once

#include <ledgehound/io/save/save_file.hpp>

namespace ledgehound {

struct SaveOptions {
    /// A save of the user's choosing, which is continued if it is there.
    std::optional<std::filesystem::path> file;
    /// Continue the user's own save.
    bool continueSavedGame = false;
};

/// Decides which save a game reads and writes, so that opening a room never destroys a saved playthrough.
class SaveSlot {
public:
    /// A `scripted` game writes only a save that it was given by name.
    SaveSlot(SaveOptions options, bool scripted) : options_(std::move(options)), isScriptedRun_(scripted) {}

    /// The playthrough to continue, if one was asked for and is there. After an error the game must not start.
    std::optional<SaveGame> load(Diagnostics& diagnostics);
    /// Another playthrough's save is first copied aside. False if nothing was written.
    bool store(const SaveGame& save, Diagnostics& diagnostics);
    /// The playthrough in the file, unless that is this game's own or cannot be read.
    std::optional<SaveGame> readOtherSave() const;
    /// This game continues the playthrough that `readOtherSave` gave.
    void markFileAsOwnSave() { fileHoldsOwnSave_ = true; }
    /// This game begins another playthrough, so the file no longer holds its own.
    void markFileAsOtherSave() { fileHoldsOwnSave_ = false; }
    /// A fresh game that has reached no checkpoint or exit is not yet a playthrough, and leaves no save.
    bool shouldSaveOnQuit() const { return fileHoldsOwnSave_ || options_.file; }

    /// The file that this game would write, if it may write one.
    std::optional<std::filesystem::path> file() const;

private:
    std::optional<std::filesystem::path> resolvePath(Diagnostics& diagnostics) const;

    SaveOptions options_;
    bool isScriptedRun_;
    /// The file holds this game's playthrough.
    bool fileHoldsOwnSave_ = false;
};

} // namespace ledgehound
