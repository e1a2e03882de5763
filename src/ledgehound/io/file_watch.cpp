#include <ledgehound/io/file_watch.hpp>
#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/text.hpp>

#include <utility>

namespace ledgehound {

namespace fs = std::filesystem;

void FileWatch::watch(Places places) {
    places_ = std::move(places);
    reported_ = polled_ = survey();
}

std::vector<fs::path> FileWatch::poll() {
    const Stamps before = std::exchange(polled_, survey());
    if (polled_ != before || polled_ == reported_) return {};
    std::vector<fs::path> changed;
    for (const auto& [file, stamp] : polled_)
        if (const auto old = reported_.find(file); old == reported_.end() || old->second != stamp)
            changed.emplace_back(file);
    for (const auto& [file, stamp] : reported_)
        if (!polled_.contains(file)) changed.emplace_back(file);
    reported_ = polled_;
    return changed;
}

FileWatch::Stamps FileWatch::survey() const {
    Stamps stamps;
    // False for a folder, and for what is missing.
    const auto stamp = [&](const fs::path& file) {
        std::error_code error;
        const std::uintmax_t size = fs::file_size(file, error);
        if (error) return false;
        stamps[file.native()] = {fs::last_write_time(file, error), size};
        return true;
    };
    Diagnostics ignored;
    for (const fs::path& file : places_.files) stamp(file);
    for (const fs::path& folder : places_.tomlFolders)
        for (const fs::path& file : entriesOf(folder, ignored))
            if (extensionOf(file) == ".toml") stamp(file);
    for (std::vector<fs::path> folders = places_.wholeFolders; !folders.empty();) {
        const std::vector<fs::path> entries = entriesOf(folders.back(), ignored);
        folders.pop_back();
        // A link to a folder may lead in a circle.
        for (const fs::path& entry : entries)
            if (std::error_code error; !stamp(entry) && fs::is_directory(fs::symlink_status(entry, error)))
                folders.push_back(entry);
    }
    return stamps;
}

} // namespace ledgehound
