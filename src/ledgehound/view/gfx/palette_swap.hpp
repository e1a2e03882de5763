#pragma once

#include <ledgehound/view/gfx/bitmap.hpp>

namespace ledgehound {

/// The average colour of the hue that covers most of the image.
Color findDominantColor(const Bitmap& image);

/// Replaces `from` and its lighter and darker shades with `to`. Dark outlines and other hues do not change.
void paletteSwap(Bitmap& image, Color from, Color to);

} // namespace ledgehound
