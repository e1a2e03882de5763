#include "support/paths.hpp"

#include <cstdlib>

namespace ledgehound {
namespace {

bool setDataFolder(const char* folder) { return ::setenv("LEDGEHOUND_DATA", sourcePath(folder).c_str(), 1) == 0; }

[[maybe_unused]] const bool usesFrozenData = setDataFolder("tests/data");

} // namespace

std::filesystem::path sourcePath(const std::filesystem::path& relative) { return LEDGEHOUND_SOURCE_DIR / relative; }

UseShippedData::UseShippedData() { setDataFolder("data"); }
UseShippedData::~UseShippedData() { setDataFolder("tests/data"); }

std::string programPath() { return LEDGEHOUND_PROGRAM; }

} // namespace ledgehound
