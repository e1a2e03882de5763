#pragma once

#include <concepts>
#include <string>
#include <string_view>

namespace ledgehound {

/// As in "1 coin" and "3 coins".
template <std::integral Count> std::string formatCount(Count count, std::string_view noun) {
    return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

} // namespace ledgehound
