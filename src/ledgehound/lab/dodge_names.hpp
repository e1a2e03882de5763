#pragma once

#include <ledgehound/lab/fair.hpp>

namespace ledgehound {

inline std::vector<std::string_view> namesIn(Dodges dodges) {
    std::vector<std::string_view> moves;
    for (std::size_t index = 0; index < enumNames<Dodge>.size(); ++index)
        if (dodges.has(static_cast<Dodge>(index))) moves.push_back(enumNames<Dodge>[index]);
    return moves;
}

} // namespace ledgehound
