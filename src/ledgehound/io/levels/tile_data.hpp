#pragma once

#include <ledgehound/io/levels/document.hpp>

namespace ledgehound::levels {

/// The `count` tile ids in `data`, however `layer` says that they are encoded. Never unpacks more than that.
std::vector<std::uint32_t> tileIdsOf(const Value& data, const Value& layer, std::size_t count);

} // namespace ledgehound::levels
