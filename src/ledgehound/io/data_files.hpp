#pragma once

#include <ledgehound/defs/data.hpp>
#include <ledgehound/io/levels/options.hpp>
#include <ledgehound/io/origins.hpp>

#include <filesystem>

namespace ledgehound {

/// By default, the built-in data alone.
struct DataOptions {
    /// Arranged like data/, and laid over the built-in data in order. A file goes over its namesake key by key.
    std::vector<std::filesystem::path> folders;
    /// KEY=VALUE, laid over the files. One for an enemy also reaches those that extend it.
    std::vector<std::string> settings;
    LevelOptions level;

    /// The built-in folder, then `folders`.
    std::vector<std::filesystem::path> allFolders() const;
};

/// Data that has passed `validate`, with its enemies in the order of their ids. Nothing if there was an error.
std::optional<Data> loadData(const DataOptions& options, Diagnostics& diagnostics);
/// Also tells where each value came from.
std::optional<Data> loadData(const DataOptions& options, Origins& origins, Diagnostics& diagnostics);

} // namespace ledgehound
