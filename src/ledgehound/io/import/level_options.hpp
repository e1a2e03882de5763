#pragma once

#include <functional>
#include <string>
#include <vector>

namespace ledgehound {

/// How to read a Tiled map or an LDtk project. Names given for a kind replace those that would be detected for it.
struct LevelOptions {
    static constexpr double minScale = 0.25;
    static constexpr double maxScale = 32;

    std::string level;
    std::vector<std::string> solid;
    std::vector<std::string> oneWay;
    std::vector<std::string> ladder;
    std::vector<std::string> hazard;
    /// Receives one line for each decision about what a layer or an object is.
    std::function<void(std::string_view)> logLine;
    /// How many of the level's cells make one tile.
    double scale = 1;

    /// Ignores `logLine`.
    bool operator==(const LevelOptions& other) const {
        return level == other.level && solid == other.solid && oneWay == other.oneWay && ladder == other.ladder &&
               hazard == other.hazard && scale == other.scale;
    }
};

} // namespace ledgehound
