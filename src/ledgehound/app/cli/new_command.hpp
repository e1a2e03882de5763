#pragma once

#include <filesystem>

namespace ledgehound {

struct NewCommandOptions {
    std::filesystem::path folder;
    /// Writes only the schemas, over any that are there.
    bool schemasOnly = false;
};

/// Creates a user's own data folder. It never overwrites the user's files.
int runNewCommand(const NewCommandOptions& options);

} // namespace ledgehound
