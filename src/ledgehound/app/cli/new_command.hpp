#pragma once

#include <filesystem>

namespace ledgehound {

struct NewCommandOptions {
    std::filesystem::path folder;
    /// Writes only the schemas, over any that are there.
    bool schemasOnly = false;
};

/// Starts a user's own data folder. It overwrites nothing of theirs.
int runNewCommand(const NewCommandOptions& options);

} // namespace ledgehound
