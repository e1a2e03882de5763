#pragma once

#include <ledgehound/core/diagnostic.hpp>

#include <cstddef>
#include <filesystem>

/// The most that a file may ask of the program. docs/limits.md states them, with the lengths of the lists, which are
/// declared beside their keys.
namespace ledgehound::limits {

inline constexpr std::size_t fileBytes = std::size_t{256} << 20U;
/// After this many reports, the rest of a file is not read.
inline constexpr std::size_t reports = Diagnostics::plenty;

// A parsed value takes a hundred times the memory of its text.
inline constexpr std::size_t tomlValues = 2'000'000;
inline constexpr std::size_t levelValues = 5'000'000;
inline constexpr std::size_t scriptLines = 2'000'000;

/// Enough for a tree in which every node is inside the one before.
inline constexpr int tomlNesting = 256;
inline constexpr int keyDots = 32;
inline constexpr std::size_t levelNesting = 64;
inline constexpr std::size_t xmlAttributes = 256;

/// Of enemies, and again of trees.
inline constexpr std::size_t kinds = 1000;
inline constexpr std::size_t ancestors = 64;
inline constexpr std::size_t scenarioSettings = 1000;

inline constexpr std::size_t gridSide = 100'000;
inline constexpr int levelSide = 8192;
inline constexpr std::size_t cells = 25'000'000;
inline constexpr std::size_t actors = 100'000;

// A bake takes as long as the terrain's outline is long, and the square of how crowded it is.
inline constexpr double outline = 250'000;
inline constexpr int patchSide = 16;
inline constexpr int cornersInPatch = 4096;
inline constexpr int oneWayCornersInPatch = 512;
inline constexpr int stopsInPatch = 32;

// Compression, templates and tilesets let a few bytes of a level stand for very many.
/// Of layers, and again of tilesets.
inline constexpr std::size_t layers = 1000;
inline constexpr std::size_t layerCells = 100'000'000;
inline constexpr std::size_t tiles = 25'000'000;
inline constexpr std::size_t shapes = 100'000;
inline constexpr std::size_t details = 2'000'000;
inline constexpr std::size_t drawnTiles = 1'000'000;
inline constexpr std::size_t watchedFiles = 10'000;

/// Of all the versions of its rooms that a replay holds, as one short edit makes another.
inline constexpr std::size_t replayRoomBytes = std::size_t{1} << 30U;

/// Whether so much is wrong that a reader should stop. If so, it reports that for the file of `place`.
bool givesUp(const Source& place, Diagnostics& diagnostics);

/// Reading one may never end, so only the user can name one, and never a file.
bool isPipeOrDevice(const std::filesystem::path& path);
/// The same, and reports one at the place that names it.
bool refusesPipeOrDevice(const std::filesystem::path& path, const Source& namedAt, Diagnostics& diagnostics);

} // namespace ledgehound::limits
