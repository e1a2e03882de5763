#pragma once

#include <filesystem>
#include <string>

namespace ledgehound {

/// A file or folder of the source tree. Only paths.cpp is told where that is, so checkouts share compiled tests.
std::filesystem::path inSource(const std::filesystem::path& relative);
/// The built `ledgehound`.
std::string programPath();

} // namespace ledgehound
