#pragma once

#include <ledgehound/io/fs/file_watcher.hpp>
#include <ledgehound/io/room_file.hpp>

#include <ledgehound.h>

namespace ledgehound::host {

/// The data and the level that a world is made from. Reading throws a HostError if they have errors.
class HostFiles {
public:
    /// `level` is null if the host has its own terrain.
    HostFiles(const lh_options& options, const lh_level* level);

    struct DataAndLevel {
        Data data;
        std::optional<RoomDef> level;
    };
    /// Warnings go to `diagnostics`.
    DataAndLevel read(Diagnostics& diagnostics);
    bool haveChanged() { return !watcher_.poll().empty(); }
    bool placesEnemies() const { return placesEnemies_; }

private:
    RoomOptions options_;
    /// Empty if there is no level.
    std::filesystem::path levelFile_;
    bool placesEnemies_ = true;
    FileWatcher watcher_;
};

} // namespace ledgehound::host
