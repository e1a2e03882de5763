#pragma once

#include <ledgehound/defs/data.hpp>
#include <ledgehound/io/import/level_options.hpp>
#include <ledgehound/io/toml/source_map.hpp>

#include <filesystem>

namespace ledgehound {

/// By default, the built-in data alone.
struct DataOptions {
    /// Arranged like data/, and applied over the built-in data in order. Files of the same name merge key by key.
    std::vector<std::filesystem::path> folders;
    /// KEY=VALUE, applied over the files. One for an enemy also reaches those that extend it.
    std::vector<std::string> settings;
    LevelImportOptions importOptions;
    /// The name of a file in heroes/, which is applied over player.toml. Empty means none.
    std::string hero;
    /// If it is not empty, this takes the place of the built-in data.
    std::filesystem::path baseFolder;

    /// The built-in folder, then `folders`.
    std::vector<std::filesystem::path> allDataFolders() const;
};

/// Data that has passed `validate`, with its enemies in the order of their ids. Nothing if there was an error.
std::optional<Data> loadData(const DataOptions& options, Diagnostics& diagnostics);
/// Also tells where each value came from.
std::optional<Data> loadData(const DataOptions& options, SourceMap& origins, Diagnostics& diagnostics);

/// Normalized texts by their `canonicalPath` paths, to be read in place of files or beside them.
using UnsavedFileTexts = std::map<std::filesystem::path, std::string>;

/// What one owner's values are made from.
struct DefinitionSourceFiles {
    /// The enemy that it extends, if any.
    std::string parentEnemyId;
    /// Its own, in the order in which they are applied.
    std::vector<std::filesystem::path> files;
};

struct DataWithUnsavedEdits {
    Data data;
    /// By owner: "game", "hunter", "tree.sentry".
    std::map<std::string, DefinitionSourceFiles> definitionFiles;
};

/// What would load if the unsaved texts were written. It has not been validated.
DataWithUnsavedEdits loadDataWithUnsavedEdits(const DataOptions& options, const UnsavedFileTexts& unsavedTexts,
                                              Diagnostics& diagnostics);

/// The names that `hero` can have, in order.
std::vector<std::string> listHeroes(const DataOptions& options);

/// Whether an enemy cannot have this id, as it means something else in a path.
bool isReservedEnemyId(std::string_view id);

} // namespace ledgehound
