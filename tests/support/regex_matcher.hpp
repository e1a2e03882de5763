#pragma once

#include <gmock/gmock.h>

#include <string>

namespace ledgehound {

bool searchRegex(const std::string& text, const std::string& pattern);

// GoogleTest's own regular expressions have no classes or alternatives on Windows.
MATCHER_P(HasRegex, pattern, "") { return searchRegex(arg, pattern); } // NOLINT(readability-identifier-naming)

} // namespace ledgehound
