#pragma once

#include <ledgehound/defs/data.hpp>
#include <ledgehound/defs/validate.hpp>

namespace ledgehound {

/// Warnings do not count.
bool isValidData(const Data& data);
/// An error that `changed` has and `data` has not, if it has more of them.
std::optional<ValidationProblem> findAddedError(const Data& data, const Data& changed);

/// `good`, with as many of the draft's changes as leave it valid.
Data applyValidChanges(Data good, const Data& draft);

} // namespace ledgehound
