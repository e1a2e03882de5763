#pragma once

#include <ledgehound/core/box.hpp>

#include <SDL_rect.h>

#include <algorithm>
#include <cmath>

namespace ledgehound {

/// A half goes up on both sides of zero, so that a picture keeps its size as it leaves the window.
inline int wholePixels(double pixels) { return static_cast<int>(std::floor(std::clamp(pixels, -1e8, 1e8) + 0.5)); }

/// Each side is rounded by itself, so that neighbours meet exactly.
inline SDL_Rect rectOf(const Box& pixels) {
    const int left = wholePixels(pixels.min.x);
    const int top = wholePixels(pixels.min.y);
    return {left, top, wholePixels(pixels.max.x) - left, wholePixels(pixels.max.y) - top};
}

} // namespace ledgehound
