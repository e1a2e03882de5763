#pragma once

#include <ledgehound/defs/data.hpp>

namespace ledgehound {

/// Warnings do not count.
bool isValid(const Data& data);

/// `good`, with as many of the draft's changes as leave it valid.
Data withValidChanges(Data good, const Data& draft);

} // namespace ledgehound
