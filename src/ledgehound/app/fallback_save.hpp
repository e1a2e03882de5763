#pragma once

#include <ledgehound/core/diagnostic.hpp>

#include <filesystem>
#include <functional>
#include <vector>

/// Fallback folders for files that would otherwise be lost when the program exits.
namespace ledgehound {

/// The user's state folder if there is one, and then the system's temporary folder. Never empty.
std::vector<std::filesystem::path> listFallbackSaveFolders();

/// Such as "2024-03-09-141502-7f3a.replay".
std::string makeTimestampedFileName(std::string_view extension);

/// Calls `write` for each fallback folder until it succeeds, and logs where `what` was saved.
void saveToFallbackFolder(std::string_view what, std::string_view extension,
                          const std::function<bool(const std::filesystem::path&, Diagnostics&)>& write);

} // namespace ledgehound
