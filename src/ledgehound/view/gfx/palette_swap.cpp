#include <ledgehound/view/gfx/palette.hpp>
#include <ledgehound/view/gfx/palette_swap.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace ledgehound {
namespace {

/// Each from 0 to 1.
struct Hsv {
    double hue = 0;
    double saturation = 0;
    double value = 0;
};

/// Below the first a colour counts as grey, and below the second as a dark outline.
constexpr double greySaturationLimit = 0.12;
constexpr double darkValueLimit = 0.16;

double wrapHue(double turns) { return turns - std::floor(turns); }
/// 0 at `none` and 1 at `full`.
double linearStep(double value, double none, double full) {
    return std::clamp((value - none) / (full - none), 0.0, 1.0);
}

Hsv colorToHsv(Color color) {
    const double most = std::max({color.red, color.green, color.blue});
    const double chroma = most - std::min({color.red, color.green, color.blue});
    if (chroma == 0) return {0, 0, most / 255};
    const double sixths = most == color.red     ? (color.green - color.blue) / chroma
                          : most == color.green ? 2 + (color.blue - color.red) / chroma
                                                : 4 + (color.red - color.green) / chroma;
    return {wrapHue(sixths / 6), chroma / most, most / 255};
}

Color hsvToColor(const Hsv& hsv, std::uint8_t alpha) {
    const auto channel = [&](double ahead) {
        const double sixths = 6 * wrapHue(hsv.hue + ahead / 6);
        const double lack = std::min(hsv.saturation, 1.0) * std::clamp(std::min(sixths, 4 - sixths), 0.0, 1.0);
        return static_cast<std::uint8_t>(std::lround(255 * std::min(hsv.value, 1.0) * (1 - lack)));
    };
    return {channel(5), channel(3), channel(1), alpha};
}

} // namespace

Color findDominantColor(const Bitmap& image) {
    struct HueBucket {
        double weight = 0;
        Hsv sum;
    };
    std::array<HueBucket, 12> hues{};
    for (const std::uint32_t packed : image.pixels) {
        const Color pixel = pixelToColor(packed);
        const Hsv hsv = colorToHsv(pixel);
        if (pixel.alpha < 128 || hsv.value < darkValueLimit) continue;
        const double weight = 0.01 + hsv.saturation * hsv.value;
        auto& [total, sum] = hues[static_cast<std::size_t>(hsv.hue * hues.size()) % hues.size()];
        total += weight;
        sum = {sum.hue + weight * hsv.hue, sum.saturation + weight * hsv.saturation, sum.value + weight * hsv.value};
    }
    const auto& [total, sum] = *std::ranges::max_element(hues, {}, &HueBucket::weight);
    return total > 0 ? hsvToColor({sum.hue / total, sum.saturation / total, sum.value / total}, 255) : Color{};
}

void paletteSwap(Bitmap& image, Color from, Color to) {
    const Hsv old = colorToHsv(from);
    const Hsv fresh = colorToHsv(to);
    const bool hueless = old.saturation < greySaturationLimit;
    for (std::uint32_t& packed : image.pixels) {
        const Color pixel = pixelToColor(packed);
        if (pixel.alpha == 0) continue;
        const Hsv hsv = colorToHsv(pixel);
        const double apart = hueless ? 0 : wrapHue(hsv.hue - old.hue + 0.5) - 0.5;
        const double fraction =
            linearStep(std::abs(apart), 0.16, 0.1) * linearStep(hsv.value, darkValueLimit, 1.5 * darkValueLimit);
        const double saturation = hueless ? fresh.saturation : hsv.saturation * fresh.saturation / old.saturation;
        const Color swapped =
            hsvToColor({fresh.hue + apart, saturation, hsv.value * fresh.value / std::max(old.value, darkValueLimit)},
                       pixel.alpha);
        packed = colorToPixel(lerpColor(pixel, swapped, fraction));
    }
}

} // namespace ledgehound
