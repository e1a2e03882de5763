#pragma once

#include <ledgehound/defs/data.hpp>

namespace ledgehound {

/// Warnings do not count.
bool isValidData(const Data& data);

/// `good`, with as many of the draft's changes as leave it valid.
Data applyValidChanges(Data good, const Data& draft);

} // namespace ledgehound
