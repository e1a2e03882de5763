#pragma once

#include <string_view>

namespace ledgehound {

/// In either case.
bool equalIgnoringCase(unsigned char a, unsigned char b);

/// Whether each word of `query` is somewhere in `text`, in either case.
bool matchesSearch(std::string_view text, std::string_view query);

} // namespace ledgehound
