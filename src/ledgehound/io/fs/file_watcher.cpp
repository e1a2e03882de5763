#include <ledgehound/io/fs/file_watcher.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/fs/platform.hpp>

#include <utility>

namespace ledgehound {

namespace fs = std::filesystem;

void FileWatcher::watch(WatchedPaths paths) {
    paths_ = std::move(paths);
    lastReportedStamps_ = lastPolledStamps_ = readStamps();
}

std::vector<fs::path> FileWatcher::poll() {
    const FileStamps before = std::exchange(lastPolledStamps_, readStamps());
    if (lastPolledStamps_ != before || lastPolledStamps_ == lastReportedStamps_) return {};
    std::vector<fs::path> changed;
    for (const auto& [file, stamp] : lastPolledStamps_)
        if (const auto old = lastReportedStamps_.find(file); old == lastReportedStamps_.end() || old->second != stamp)
            changed.emplace_back(file);
    for (const auto& [file, stamp] : lastReportedStamps_)
        if (!lastPolledStamps_.contains(file)) changed.emplace_back(file);
    lastReportedStamps_ = lastPolledStamps_;
    return changed;
}

FileWatcher::FileStamps FileWatcher::readStamps() const {
    FileStamps stamps;
    // False for a folder, and for what is missing.
    const auto stamp = [&](const fs::path& file) {
        std::error_code error;
        const std::uintmax_t size = fs::file_size(file, error);
        if (error) return false;
        stamps[file.native()] = {platform::readModifiedTime(file), size};
        return true;
    };
    Diagnostics ignored;
    for (const fs::path& file : paths_.files) stamp(file);
    for (const fs::path& folder : paths_.tomlFolders)
        for (const fs::path& file : listFolder(folder, ignored))
            if (lowercaseExtension(file) == ".toml") stamp(file);
    for (std::vector<fs::path> folders = paths_.recursiveFolders; !folders.empty();) {
        const std::vector<fs::path> entries = listFolder(folders.back(), ignored);
        folders.pop_back();
        // A link to a folder may lead in a circle.
        for (const fs::path& entry : entries)
            if (std::error_code error; !stamp(entry) && fs::is_directory(fs::symlink_status(entry, error)))
                folders.push_back(entry);
    }
    return stamps;
}

} // namespace ledgehound
