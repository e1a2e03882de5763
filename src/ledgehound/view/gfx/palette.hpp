#pragma once

#include <ledgehound/core/color.hpp>

#include <algorithm>
#include <cmath>

namespace ledgehound {

inline Color lerpColor(Color from, Color to, double fraction) {
    const auto mix = [&](std::uint8_t a, std::uint8_t b) {
        return static_cast<std::uint8_t>(std::lround(a + (b - a) * std::clamp(fraction, 0.0, 1.0)));
    };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue), mix(from.alpha, to.alpha)};
}

/// Multiplies the colour's alpha by `opacity`.
inline Color withOpacity(Color color, double opacity) {
    return lerpColor({color.red, color.green, color.blue, 0}, color, opacity);
}

/// The scenery colours are dark and cool, so that actors and hazards stand out.
namespace palette {

inline constexpr Color nearBlack = Color::fromHex(0x0e0d1f);
inline constexpr Color white = Color::fromHex(0xffffff);
inline constexpr Color cream = Color::fromHex(0xfff1d6);
inline constexpr Color muted = Color::fromHex(0xa9a6c9);
inline constexpr Color steel = Color::fromHex(0xd5dfee);
inline constexpr Color danger = Color::fromHex(0xff5a4f);
inline constexpr Color warning = Color::fromHex(0xffd45e);
inline constexpr Color health = Color::fromHex(0xff6f7d);
inline constexpr Color flame = Color::fromHex(0xff9a3d);
inline constexpr Color frost = Color::fromHex(0x9fe0ff);
inline constexpr Color arcane = Color::fromHex(0xb583ff);
inline constexpr Color player = Color::fromHex(0x3fd6cf);
inline constexpr Color shade = Color::fromHex(0xb9a4ff);

inline constexpr Color rock = Color::fromHex(0x16172d);
inline constexpr Color rockFace = Color::fromHex(0x30335a);
inline constexpr Color moss = Color::fromHex(0x3f8578);
inline constexpr Color mossLight = Color::fromHex(0xb4e3a4);
inline constexpr Color wood = Color::fromHex(0x8a5a48);
inline constexpr Color woodLight = Color::fromHex(0xf0bf8a);

} // namespace palette

inline Color lighten(Color color, double fraction) { return lerpColor(color, palette::cream, fraction); }
inline Color darken(Color color, double fraction) { return lerpColor(color, palette::nearBlack, fraction); }

} // namespace ledgehound
