#pragma once

#include <ledgehound/core/box.hpp>
#include <ledgehound/core/color.hpp>

#include <vector>

namespace ledgehound {

/// As 0xAARRGGBB, which is the format of Cairo and the fastest one of SDL's software renderer.
constexpr std::uint32_t colorToPixel(Color color) {
    return std::uint32_t{color.alpha} << 24U | std::uint32_t{color.red} << 16U | std::uint32_t{color.green} << 8U |
           color.blue;
}
constexpr Color pixelToColor(std::uint32_t pixel) {
    return Color::fromHex(pixel, static_cast<std::uint8_t>(pixel >> 24U));
}

/// An image in main memory.
struct Bitmap {
    static constexpr int maxSidePixels = 16384;

    int width = 0;
    int height = 0;
    /// Row by row from the top, as 0xAARRGGBB, not premultiplied.
    std::vector<std::uint32_t> pixels;
};

} // namespace ledgehound
