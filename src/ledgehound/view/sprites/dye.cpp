#include <ledgehound/view/palette.hpp>
#include <ledgehound/view/sprites/dye.hpp>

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

/// Below these a colour has no hue to speak of, and is ink.
constexpr double grey = 0.12;
constexpr double dark = 0.16;

double wrapped(double turns) { return turns - std::floor(turns); }
/// 0 at `none` and 1 at `full`.
double ramp(double value, double none, double full) { return std::clamp((value - none) / (full - none), 0.0, 1.0); }

Hsv hsvOf(Color color) {
    const double most = std::max({color.red, color.green, color.blue});
    const double chroma = most - std::min({color.red, color.green, color.blue});
    if (chroma == 0) return {0, 0, most / 255};
    const double sixths = most == color.red     ? (color.green - color.blue) / chroma
                          : most == color.green ? 2 + (color.blue - color.red) / chroma
                                                : 4 + (color.red - color.green) / chroma;
    return {wrapped(sixths / 6), chroma / most, most / 255};
}

Color colorOf(const Hsv& hsv, std::uint8_t alpha) {
    const auto channel = [&](double ahead) {
        const double sixths = 6 * wrapped(hsv.hue + ahead / 6);
        const double lack = std::min(hsv.saturation, 1.0) * std::clamp(std::min(sixths, 4 - sixths), 0.0, 1.0);
        return static_cast<std::uint8_t>(std::lround(255 * std::min(hsv.value, 1.0) * (1 - lack)));
    };
    return {channel(5), channel(3), channel(1), alpha};
}

} // namespace

Color mainColorOf(const Bitmap& image) {
    struct Tally {
        double weight = 0;
        Hsv sum;
    };
    std::array<Tally, 12> hues{};
    for (const Color pixel : image.pixels) {
        const Hsv hsv = hsvOf(pixel);
        if (pixel.alpha < 128 || hsv.value < dark) continue;
        const double weight = 0.01 + hsv.saturation * hsv.value;
        auto& [total, sum] = hues[static_cast<std::size_t>(hsv.hue * hues.size()) % hues.size()];
        total += weight;
        sum = {sum.hue + weight * hsv.hue, sum.saturation + weight * hsv.saturation, sum.value + weight * hsv.value};
    }
    const auto& [total, sum] = *std::ranges::max_element(hues, {}, &Tally::weight);
    return total > 0 ? colorOf({sum.hue / total, sum.saturation / total, sum.value / total}, 255) : Color{};
}

void dye(Bitmap& image, Color from, Color to) {
    const Hsv old = hsvOf(from);
    const Hsv fresh = hsvOf(to);
    const bool hueless = old.saturation < grey;
    for (Color& pixel : image.pixels) {
        if (pixel.alpha == 0) continue;
        const Hsv hsv = hsvOf(pixel);
        const double apart = hueless ? 0 : wrapped(hsv.hue - old.hue + 0.5) - 0.5;
        const double share = ramp(std::abs(apart), 0.16, 0.1) * ramp(hsv.value, dark, 1.5 * dark);
        const double saturation = hueless ? fresh.saturation : hsv.saturation * fresh.saturation / old.saturation;
        const Color dyed =
            colorOf({fresh.hue + apart, saturation, hsv.value * fresh.value / std::max(old.value, dark)}, pixel.alpha);
        pixel = mixed(pixel, dyed, share);
    }
}

} // namespace ledgehound
