#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ledgehound {

/// For this process and those that it starts. An empty value removes the variable.
void setEnvironmentVariable(const char* name, const std::string& value);

/// Runs the built program through the shell, with no display or sound, and returns its exit status. It prints to the
/// files .out and .err of `folder`.
int runProgram(const std::filesystem::path& folder, std::string_view arguments);

} // namespace ledgehound
