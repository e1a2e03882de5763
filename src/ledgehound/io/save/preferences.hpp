#pragma once

#include <ledgehound/core/diagnostic.hpp>
#include <ledgehound/defs/field.hpp>

#include <filesystem>

/// Small files of user preferences. An error in one never stops the program from starting.
namespace ledgehound {

/// Applies the file, if it is there, over the table. Whatever is wrong is a warning, and that value keeps what it had.
void loadPreferences(const std::filesystem::path& file, const FieldTable& table, Diagnostics& diagnostics);
/// A failure is a warning.
void savePreferences(const std::filesystem::path& file, const FieldTable& table, Diagnostics& diagnostics);

} // namespace ledgehound
