#pragma once

#include <filesystem>
#include <map>
#include <vector>

namespace ledgehound {

/// Notices that files have been written, made or deleted. It polls, which works on every system and shared drive.
class FileWatch {
public:
    struct Places {
        /// They need not exist yet.
        std::vector<std::filesystem::path> files;
        /// For the .toml files directly in them.
        std::vector<std::filesystem::path> tomlFolders;
        /// For all that is in them, at any depth.
        std::vector<std::filesystem::path> wholeFolders;
    };

    /// Takes these as they are now. Call it before reading them, so that no write falls in between.
    void watch(Places places);
    /// The files that have changed, once two polls in a row have found them alike. An editor that saves by renaming,
    /// or in two writes, has finished by then.
    std::vector<std::filesystem::path> poll();

private:
    struct Stamp {
        std::filesystem::file_time_type written;
        std::uintmax_t size = 0;

        bool operator==(const Stamp&) const = default;
    };
    using Stamps = std::map<std::filesystem::path::string_type, Stamp>;

    Stamps survey() const;

    Places places_;
    Stamps reported_;
    Stamps polled_;
};

} // namespace ledgehound
