#pragma once

#include <filesystem>

/// Tells the files that are written for people from those that are data.
namespace ledgehound {

/// Such as README, LICENSE.txt and anything in Markdown.
bool hasDocumentationName(const std::filesystem::path& file);

/// Whether a file is a note or an input script, and so no grid: it has a line of words, or it is named as a note and
/// does not read as a grid.
bool isProseFile(const std::filesystem::path& file);

} // namespace ledgehound
