#pragma once

#include <ledgehound/lab/findings.hpp>

#include <filesystem>

namespace ledgehound {

/// Writes each witness as a replay in `folder`, under a name that cannot lead out of it, and notes that in `replays`.
void saveEvidenceReplays(Findings& findings, const std::filesystem::path& folder, Diagnostics& diagnostics);

/// With its replays named as a page in `folder` must link to them.
Findings withRelativeReplayPaths(const std::filesystem::path& folder, Findings findings);

} // namespace ledgehound
