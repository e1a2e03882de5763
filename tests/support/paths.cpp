#include "support/paths.hpp"

#include <cstdlib>

namespace ledgehound {
namespace {

bool useDataIn(const char* folder) { return ::setenv("LEDGEHOUND_DATA", inSource(folder).c_str(), 1) == 0; }

[[maybe_unused]] const bool usesFrozenData = useDataIn("tests/data");

} // namespace

std::filesystem::path inSource(const std::filesystem::path& relative) { return LEDGEHOUND_SOURCE_DIR / relative; }

UseShippedData::UseShippedData() { useDataIn("data"); }
UseShippedData::~UseShippedData() { useDataIn("tests/data"); }

std::string programPath() { return LEDGEHOUND_PROGRAM; }

} // namespace ledgehound
