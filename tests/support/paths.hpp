#pragma once

#include <filesystem>
#include <string>

namespace ledgehound {

/// A file or folder of the source tree. Only paths.cpp is told where that is, so checkouts share compiled tests.
std::filesystem::path sourcePath(const std::filesystem::path& relative);
/// Tests, and the programs that they start, read tests/data in place of data/, so retuning the game breaks none of
/// them. While one of these lives, they read data/ again. It is for tests that are about the shipped game.
class UseShippedData {
public:
    UseShippedData();
    ~UseShippedData();
    UseShippedData(const UseShippedData&) = delete;
    UseShippedData& operator=(const UseShippedData&) = delete;
};

/// The built `ledgehound`.
std::string programPath();

} // namespace ledgehound
