#pragma once

#include <functional>
#include <string>
#include <vector>

namespace ledgehound {

/// How to read a Tiled map or an LDtk project. Names given for a kind replace those that would be detected for it.
struct LevelImportOptions {
    static constexpr double minCellsPerTile = 0.25;
    static constexpr double maxCellsPerTile = 32;

    std::string levelName;
    std::vector<std::string> solidLabels;
    std::vector<std::string> oneWayLabels;
    std::vector<std::string> ladderLabels;
    std::vector<std::string> hazardLabels;
    /// Receives one line for each decision about what a layer or an object is.
    std::function<void(std::string_view)> logImportDecision;
    /// How many of the level's cells make one tile.
    double cellsPerTile = 1;

    /// Ignores `logImportDecision`.
    bool operator==(const LevelImportOptions& other) const {
        return levelName == other.levelName && solidLabels == other.solidLabels && oneWayLabels == other.oneWayLabels &&
               ladderLabels == other.ladderLabels && hazardLabels == other.hazardLabels &&
               cellsPerTile == other.cellsPerTile;
    }
};

} // namespace ledgehound
