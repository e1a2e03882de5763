#pragma once

#include <ledgehound/core/diagnostic.hpp>

#include <filesystem>
#include <optional>

namespace ledgehound {

/// Reports an error and returns nothing if the file cannot be read or is over the size limit.
std::optional<std::string> readBytes(const std::filesystem::path& file, Diagnostics& diagnostics);

/// The same, passed through `normalizeText`.
std::optional<std::string> readText(const std::filesystem::path& file, Diagnostics& diagnostics);

} // namespace ledgehound
