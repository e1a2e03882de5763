#include "support/paths.hpp"

namespace ledgehound {

std::filesystem::path inSource(const std::filesystem::path& relative) { return LEDGEHOUND_SOURCE_DIR / relative; }

std::string programPath() { return LEDGEHOUND_PROGRAM; }

} // namespace ledgehound
