#pragma once

#include <ledgehound/core/diagnostic.hpp>

#include <filesystem>
#include <functional>
#include <vector>

/// Places for what would otherwise be lost as the program ends.
namespace ledgehound {

/// The user's state folder if there is one, and then the system's for temporary files. Never empty.
std::vector<std::filesystem::path> fallbackFolders();

/// Such as "2024-03-09-141502-7f3a.replay".
std::string makeTimestampedFileName(std::string_view extension);

/// Has `write` try each spare folder until one takes it, and says where `what` is.
void saveToFallbackFolder(std::string_view what, std::string_view extension,
                          const std::function<bool(const std::filesystem::path&, Diagnostics&)>& write);

} // namespace ledgehound
