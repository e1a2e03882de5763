#pragma once

#include <ledgehound/core/diagnostic.hpp>

#include <filesystem>
#include <optional>

namespace ledgehound {

/// Where pictures and sounds are found, and what has been wrong with them. Nothing here can stop the game.
class AssetLocator {
public:
    /// Each is arranged like assets/, and overrides those before it.
    explicit AssetLocator(std::vector<std::filesystem::path> folders = {}) : folders_(std::move(folders)) {}

    /// The file of this name, such as "sprites/hunter.json". A name that leads out of the folders finds nothing.
    std::optional<std::filesystem::path> find(const std::filesystem::path& name) const;
    /// The same, with a warning if there is none.
    std::optional<std::filesystem::path> findOrWarn(const std::filesystem::path& name);

    /// Each warning is given once.
    void warn(const SourceLocation& source, std::string cause);
    Diagnostics takeWarnings();
    /// Call when the files have changed, so that remaining problems are reported again.
    void resetWarnings() { *this = AssetLocator{folders_}; }

private:
    std::vector<std::filesystem::path> folders_;
    Diagnostics warnings_;
    std::size_t takenWarningCount_ = 0;
};

} // namespace ledgehound
