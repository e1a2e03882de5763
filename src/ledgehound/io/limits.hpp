#pragma once

#include <ledgehound/core/diagnostic.hpp>

#include <cstddef>
#include <filesystem>

/// The most that a file may ask of the program. docs/limits.md states them, with the lengths of the lists, which are
/// declared beside their keys.
namespace ledgehound::limits {

inline constexpr std::size_t maxFileBytes = std::size_t{256} << 20U;
/// After this many reports, the rest of a file is not read.
inline constexpr std::size_t maxDiagnostics = Diagnostics::maxUsefulDiagnosticCount;

// A parsed value takes a hundred times the memory of its text.
inline constexpr std::size_t maxTomlValues = 2'000'000;
inline constexpr std::size_t maxLevelValues = 5'000'000;
inline constexpr std::size_t maxScriptLines = 2'000'000;

/// Enough for a tree in which every node is inside the one before.
inline constexpr int maxTomlNesting = 256;
inline constexpr int maxDotsInTomlKey = 32;
inline constexpr std::size_t maxLevelNesting = 64;
inline constexpr std::size_t maxXmlAttributes = 256;

/// Of enemies, and again of trees.
inline constexpr std::size_t maxDefinitions = 1000;
inline constexpr std::size_t maxInheritanceDepth = 64;
inline constexpr std::size_t maxScenarioOverrides = 1000;

inline constexpr std::size_t maxGridSideCells = 100'000;
inline constexpr int maxLevelSideCells = 8192;
inline constexpr std::size_t maxRoomCells = 25'000'000;
inline constexpr std::size_t maxRoomActors = 100'000;

// A bake takes as long as the terrain's outline is long, and the square of how crowded it is.
inline constexpr double maxTerrainOutlineLength = 250'000;
inline constexpr int terrainDensityPatchSide = 16;
inline constexpr int maxCornersPerPatch = 4096;
inline constexpr int maxOneWayCornersPerPatch = 512;
inline constexpr int maxPlatformStopsPerPatch = 32;

// Compression, templates and tilesets let a few bytes of a level stand for very many.
/// Of layers, and again of tilesets.
inline constexpr std::size_t maxLevelLayers = 1000;
inline constexpr std::size_t maxLayerCells = 100'000'000;
inline constexpr std::size_t maxLevelTiles = 25'000'000;
inline constexpr std::size_t maxLevelShapes = 100'000;
inline constexpr std::size_t maxLevelDetailItems = 2'000'000;
inline constexpr std::size_t maxDrawnTiles = 1'000'000;
inline constexpr std::size_t maxWatchedFiles = 10'000;

/// Of all the versions of its rooms that a replay holds, as one short edit makes another.
inline constexpr std::size_t maxReplayRoomBytes = std::size_t{1} << 30U;

/// Whether so much is wrong that a reader should stop. If so, it reports that for the file of `place`.
bool stopIfTooManyErrors(const SourceLocation& place, Diagnostics& diagnostics);

/// Reading a pipe or a device may never end, so only the user may name one; a file may not.
bool isPipeOrDevice(const std::filesystem::path& path);
/// The same, and reports one at the place that names it.
bool reportIfPipeOrDevice(const std::filesystem::path& path, const SourceLocation& namedAt, Diagnostics& diagnostics);

} // namespace ledgehound::limits
