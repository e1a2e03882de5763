#include <ledgehound/host/host_error.hpp>
#include <ledgehound/host/host_files.hpp>
#include <ledgehound/io/data/watched_data_paths.hpp>
#include <ledgehound/io/fs/embedded_data.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/fs/string_utils.hpp>
#include <ledgehound/io/import/level_dependencies.hpp>
#include <ledgehound/io/limits.hpp>

namespace ledgehound::host {
namespace {

std::vector<std::string> splitAtCommas(const char* text) {
    std::vector<std::string> names;
    const std::string lines = replaceAll(textOf(text), ",", "\n");
    for (const std::string_view name : splitLines(lines))
        if (!trimBlanks(name).empty()) names.emplace_back(trimBlanks(name));
    return names;
}

LevelImportOptions readImportOptions(const lh_level& level) {
    return {.levelName = std::string{textOf(level.name)},
            .solidLabels = splitAtCommas(level.solid),
            .oneWayLabels = splitAtCommas(level.one_way),
            .ladderLabels = splitAtCommas(level.ladder),
            .hazardLabels = splitAtCommas(level.hazard),
            .cellsPerTile = level.cells_per_tile == 0
                                ? 1
                                : requireInRange<double>(level.cells_per_tile, LevelImportOptions::minCellsPerTile,
                                                         LevelImportOptions::maxCellsPerTile, "cells_per_tile")};
}

} // namespace

// The paths are made absolute, as a host may change its current folder before it reloads.
HostFiles::HostFiles(const lh_options& options, const lh_level* level) {
    DataOptions& data = options_.data;
    data.baseFolder = textOf(options.base_folder).empty() ? embeddedDataFolder() : canonicalPath(options.base_folder);
    if (!textOf(options.data_folder).empty()) data.folders.push_back(canonicalPath(options.data_folder));
    data.hero = textOf(options.hero);
    if (!level) return;
    if (textOf(level->file).empty()) fail(LH_ERROR_ARGUMENT, "the level has no file");
    data.importOptions = readImportOptions(*level);
    placesEnemies_ = level->no_placed_enemies == 0;
    Diagnostics diagnostics;
    const auto file = findRoom(level->file, options_, diagnostics);
    if (file) limits::reportIfPipeOrDevice(*file, {file->string()}, diagnostics);
    requireNoFileError(diagnostics);
    levelFile_ = canonicalPath(file.value());
}

HostFiles::DataAndLevel HostFiles::read(Diagnostics& diagnostics) {
    FileWatcher::WatchedPaths paths = listWatchedDataPaths(options_.data);
    if (!levelFile_.empty()) std::ranges::copy(listRoomDependencies(levelFile_), std::back_inserter(paths.files));
    watcher_.watch(std::move(paths));

    auto data = loadData(options_.data, diagnostics);
    requireNoFileError(diagnostics);
    DataAndLevel contents{std::move(data).value()};
    if (levelFile_.empty()) return contents;
    // An imported level's actors are placed by the sizes at the first reading, so that tuning a size does not move
    // them.
    RoomOptions known = options_;
    if (placesEnemies_) known.setKnownEnemies(contents.data);
    options_.enemySizesById.merge(known.enemySizesById);
    known.enemySizesById = options_.enemySizesById;
    contents.level = loadRoom(levelFile_, known, diagnostics);
    requireNoFileError(diagnostics);
    contents.level.value().scenery.reset();
    return contents;
}

} // namespace ledgehound::host
