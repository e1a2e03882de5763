#pragma once

#include <cstdint>

namespace ledgehound {

struct Color {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    /// From 0xRRGGBB.
    static constexpr Color fromHex(std::uint32_t rgb, std::uint8_t opacity = 255) {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb), opacity};
    }
    constexpr bool operator==(const Color&) const = default;
};

} // namespace ledgehound
