#pragma once

#include <filesystem>
#include <map>
#include <vector>

namespace ledgehound {

/// Notices that files have been written, made or deleted. It polls, which works on every system and shared drive.
class FileWatcher {
public:
    struct WatchedPaths {
        /// They need not exist yet.
        std::vector<std::filesystem::path> files;
        /// For the .toml files directly in them.
        std::vector<std::filesystem::path> tomlFolders;
        /// For all that is in them, at any depth.
        std::vector<std::filesystem::path> recursiveFolders;
    };

    /// Takes these as they are now. Call it before reading them, so that no write falls in between.
    void watch(WatchedPaths paths);
    /// The files that have changed, once two polls in a row have found them alike. An editor that saves by renaming,
    /// or in two writes, has finished by then.
    std::vector<std::filesystem::path> poll();

private:
    struct FileTimeAndSize {
        std::int64_t modifiedTime = 0;
        std::uintmax_t size = 0;

        bool operator==(const FileTimeAndSize&) const = default;
    };
    using FileStamps = std::map<std::filesystem::path::string_type, FileTimeAndSize>;

    FileStamps readStamps() const;

    WatchedPaths paths_;
    FileStamps lastReportedStamps_;
    FileStamps lastPolledStamps_;
};

} // namespace ledgehound
