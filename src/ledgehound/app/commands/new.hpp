#pragma once

#include <filesystem>

namespace ledgehound {

struct NewOptions {
    std::filesystem::path folder;
    /// Writes only the schemas, over any that are there.
    bool schemasOnly = false;
};

/// Starts a user's own data folder. It overwrites nothing of theirs.
int runNew(const NewOptions& options);

} // namespace ledgehound
