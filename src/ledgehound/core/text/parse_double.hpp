#pragma once

#include <optional>
#include <string_view>

namespace ledgehound {

/// Reads the number that `text` starts with, in any locale, and removes it from `text`. Nothing unless it is finite.
std::optional<double> takeLeadingDouble(std::string_view& text);

} // namespace ledgehound
