#include "support/paths.hpp"

#include "support/environment.hpp"

namespace ledgehound {
namespace {

bool setDataFolder(const char* folder) {
    setEnvironmentVariable("LEDGEHOUND_DATA", sourcePath(folder).string());
    return true;
}

[[maybe_unused]] const bool usesFrozenData = setDataFolder("tests/data");

} // namespace

std::filesystem::path sourcePath(const std::filesystem::path& relative) {
    return std::filesystem::absolute(LEDGEHOUND_SOURCE_DIR / relative).make_preferred();
}

UseShippedData::UseShippedData() { setDataFolder("data"); }
UseShippedData::~UseShippedData() { setDataFolder("tests/data"); }

std::string programPath() { return std::filesystem::absolute(LEDGEHOUND_PROGRAM).make_preferred().string(); }

} // namespace ledgehound
