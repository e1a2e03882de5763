#pragma once

#include <ledgehound/view/gfx/bitmap.hpp>

namespace ledgehound {

/// The mean of the hue that covers most of the image.
Color findDominantColor(const Bitmap& image);

/// Turns `from` into `to`, and its lights and shades likewise. Ink, and other hues such as the eyes', stay.
void paletteSwap(Bitmap& image, Color from, Color to);

} // namespace ledgehound
