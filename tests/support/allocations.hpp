#pragma once

#include <cstddef>

namespace ledgehound {

/// How often this thread has called `new`.
std::size_t allocationCount();

} // namespace ledgehound
