#pragma once

#include <ledgehound/core/box.hpp>

#include <SDL_rect.h>

#include <algorithm>
#include <cmath>

namespace ledgehound {

/// Rounds halves up for negative values too, so that an image keeps its size as it leaves the window.
inline int roundToWholePixel(double pixels) {
    return static_cast<int>(std::floor(std::clamp(pixels, -1e8, 1e8) + 0.5));
}

/// Each side is rounded by itself, so that neighbours meet exactly.
inline SDL_Rect toSdlRect(const Box& pixels) {
    const int left = roundToWholePixel(pixels.min.x);
    const int top = roundToWholePixel(pixels.min.y);
    return {left, top, roundToWholePixel(pixels.max.x) - left, roundToWholePixel(pixels.max.y) - top};
}

} // namespace ledgehound
