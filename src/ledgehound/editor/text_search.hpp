#pragma once

#include <string_view>

namespace ledgehound {

bool equalIgnoringCase(unsigned char a, unsigned char b);

/// Whether each word of `query` appears in `text`, ignoring case.
bool matchesSearch(std::string_view text, std::string_view query);

} // namespace ledgehound
