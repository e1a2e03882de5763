#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>

namespace ledgehound {

/// A typed id, which converts to no other kind of id. It is invalid by default.
template <class Tag> struct Id {
    std::int32_t value = -1;

    static constexpr Id at(std::size_t index) { return {static_cast<std::int32_t>(index)}; }
    constexpr std::size_t index() const { return static_cast<std::size_t>(value); }
    constexpr bool valid() const { return value >= 0; }
    constexpr auto operator<=>(const Id&) const = default;
};

} // namespace ledgehound
