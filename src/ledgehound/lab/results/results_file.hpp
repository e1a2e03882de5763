#pragma once

#include <ledgehound/lab/findings.hpp>

#include <filesystem>

/// Findings as JSON: for scripts, as a baseline, and for merging shards.
namespace ledgehound {

inline constexpr int resultsFormatVersion = 1;

/// One line. Each part has keys of its own in the one object.
std::string formatResultsJson(const Findings& findings);

/// Reads back the duels whole, and of the other parts what a baseline compares.
std::optional<Findings> loadLabResults(const std::filesystem::path& file, Diagnostics& diagnostics);

/// It differs whenever a value or the room does.
std::string computeContentFingerprint(const Content& content);

} // namespace ledgehound
