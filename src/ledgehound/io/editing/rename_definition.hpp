#pragma once

#include <ledgehound/defs/field.hpp>
#include <ledgehound/io/data_files.hpp>

namespace ledgehound {

struct DefinitionRename {
    /// Enemy or Tree.
    TextMeaning what = TextMeaning::Enemy;
    std::string oldId;
    std::string newId;
    /// They are rewritten too, wherever they are.
    std::vector<std::filesystem::path> openRoomFiles;
};

/// Renames its file, and rewrites what names it in the data's enemies, props, heroes, trees and TOML rooms. It warns of
/// other files that hold the old id. Reports an error and changes nothing if a file that it needs is built in.
bool renameDefinitionFiles(const DefinitionRename& rename, const DataOptions& options, Diagnostics& diagnostics);

} // namespace ledgehound
