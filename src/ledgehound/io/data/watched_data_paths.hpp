#pragma once

#include <ledgehound/io/data_files.hpp>
#include <ledgehound/io/fs/file_watcher.hpp>

namespace ledgehound {

/// Everything that `loadData` may read.
inline FileWatcher::WatchedPaths listWatchedDataPaths(const DataOptions& options) {
    FileWatcher::WatchedPaths paths;
    for (const std::filesystem::path& folder : options.allDataFolders()) {
        paths.files.insert(paths.files.end(), {folder / "game.toml", folder / "player.toml"});
        paths.tomlFolders.insert(paths.tomlFolders.end(),
                                 {folder / "heroes", folder / "enemies", folder / "props", folder / "trees"});
    }
    return paths;
}

} // namespace ledgehound
