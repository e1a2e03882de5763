#pragma once

#include <ledgehound/defs/tunables.hpp>

namespace ledgehound {

/// Whether each word of `query` is somewhere in `text`, in either case.
bool matches(std::string_view text, std::string_view query);

} // namespace ledgehound
