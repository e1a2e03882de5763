#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

/// The library holds a copy of data/, for programs that have no such folder. It is read through paths, like any other.
namespace ledgehound {

struct EmbeddedFile {
    /// Within data/, with forward slashes.
    std::string_view path;
    std::string_view bytes;
};

/// The build writes this function.
std::span<const EmbeddedFile> embeddedDataFiles();

/// The path that stands for the copy.
std::filesystem::path embeddedDataFolder();

/// Nothing unless the path is that of an embedded file.
std::optional<std::string_view> readEmbeddedFile(const std::filesystem::path& file);
/// The files directly in an embedded folder, and the folders. Empty for any other path.
std::vector<std::filesystem::path> listEmbeddedFolder(const std::filesystem::path& folder);

} // namespace ledgehound
