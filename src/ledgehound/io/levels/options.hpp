#pragma once

#include <functional>
#include <string>
#include <vector>

namespace ledgehound {

/// How to read a Tiled map or an LDtk project. Names given for a kind replace those that would be detected for it.
struct LevelOptions {
    std::string level;
    std::vector<std::string> solid;
    std::vector<std::string> oneWay;
    std::vector<std::string> ladder;
    std::vector<std::string> hazard;
    /// Is told, in one line, what was taken for what.
    std::function<void(std::string_view)> tell;
};

} // namespace ledgehound
