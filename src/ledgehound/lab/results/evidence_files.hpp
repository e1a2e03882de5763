#pragma once

#include <ledgehound/lab/findings.hpp>

#include <filesystem>

namespace ledgehound {

/// Writes each evidence replay to `folder`, under a name that cannot lead out of it, and records the file in `replays`.
void saveEvidenceReplays(Findings& findings, const std::filesystem::path& folder, Diagnostics& diagnostics);

/// A copy whose replay paths are relative to `folder`, for the links of a page there.
Findings withRelativeReplayPaths(const std::filesystem::path& folder, Findings findings);

} // namespace ledgehound
