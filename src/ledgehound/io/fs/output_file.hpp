#pragma once

#include <ledgehound/core/diagnostic.hpp>

#include <filesystem>

/// The files that commands make. Each may replace only a file of its own kind.
namespace ledgehound {

enum class OutputFileKind : std::uint8_t { Replay, Png, Svg, Html, Csv, JunitReport, JsonSchema };
constexpr auto enumValueNames(OutputFileKind) {
    return names("a replay", "a PNG image", "a drawing of a navmesh", "a report of the lab", "a table of the lab",
                 "a JUnit report", "a JSON schema");
}

/// Whether the file is missing, empty or of this kind. Reported if not.
bool checkCanOverwrite(const std::filesystem::path& file, OutputFileKind kind, Diagnostics& diagnostics);

/// `writeAtomically`, if `checkCanOverwrite`.
bool writeOutputFile(const std::filesystem::path& file, OutputFileKind kind, std::string_view bytes,
                     Diagnostics& diagnostics);

} // namespace ledgehound
