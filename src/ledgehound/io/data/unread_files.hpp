#pragma once

#include <ledgehound/io/data_files.hpp>

namespace ledgehound {

enum class EmptyFolderPolicy : std::uint8_t {
    Warn,
    /// The overlay saves edits into it.
    Allow
};

/// Warns of each file and folder in a --data folder that looks like data and is not read, and of a --data folder of
/// which nothing is read. A data folder may be a project's root, so other files are passed over.
void warnAboutUnreadFiles(const DataOptions& options, Diagnostics& diagnostics,
                          EmptyFolderPolicy empty = EmptyFolderPolicy::Warn);

} // namespace ledgehound
