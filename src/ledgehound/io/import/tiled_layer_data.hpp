#pragma once

#include <ledgehound/io/import/json_node.hpp>

namespace ledgehound::levels {

/// The `count` tile ids in `data`, however `layer` says that they are encoded. Never unpacks more than that.
std::vector<std::uint32_t> decodeTileIds(const JsonNode& data, const JsonNode& layer, std::size_t count);

} // namespace ledgehound::levels
