#include <ledgehound/overlay/raster.hpp>

#include <imgui.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace ledgehound {
namespace {

constexpr std::uint32_t opaque = 0xff000000U;

/// `weight` runs to 256.
std::uint32_t blended(std::uint32_t under, std::uint32_t over, std::uint32_t weight) {
    constexpr std::uint32_t redAndBlue = 0xff00ffU;
    constexpr std::uint32_t green = 0x00ff00U;
    const std::uint32_t outer = (over & redAndBlue) * weight + (under & redAndBlue) * (256 - weight);
    const std::uint32_t inner = (over & green) * weight + (under & green) * (256 - weight);
    return opaque | (outer >> 8U & redAndBlue) | (inner >> 8U & green);
}

std::uint32_t channelOf(ImU32 color, unsigned shift) { return color >> shift & 0xffU; }
std::uint32_t weightOf(std::uint32_t alpha) { return alpha + (alpha >> 7U); }
std::uint32_t rgbOf(ImU32 color) {
    return channelOf(color, IM_COL32_R_SHIFT) << 16U | channelOf(color, IM_COL32_G_SHIFT) << 8U |
           channelOf(color, IM_COL32_B_SHIFT);
}

/// The first pixel whose centre is at or past `edge`, so that two triangles never both take one on their border.
int pixelFrom(float edge, float least, float most) {
    const float place = std::min(most, std::max(least, edge)) + 0.5F;
    const int whole = static_cast<int>(place);
    return static_cast<float>(whole) == place ? whole - 1 : whole;
}

/// A value that is given at a triangle's corners, anywhere inside it.
struct Slope {
    ImVec2 origin;
    float value = 0;
    float perX = 0;
    float perY = 0;

    float at(int x, int y) const {
        return value + perX * (static_cast<float>(x) + 0.5F - origin.x) +
               perY * (static_cast<float>(y) + 0.5F - origin.y);
    }
};

struct Painter {
    const Raster<const std::uint8_t>& font;
    const Raster<std::uint32_t>& target;
    /// Left, top, right and bottom, in whole pixels.
    ImVec4 clip;

    using Corners = std::array<ImDrawVert, 3>;

    /// Calls `paint` with each row's pixels, and where they begin. `corners` go from the top down.
    template <class Paint> void forEachRow(const Corners& corners, Paint paint) const {
        const auto rowsBeside = [&](ImVec2 from, ImVec2 to) {
            const ImVec2 top = corners[0].pos;
            const ImVec2 bottom = corners[2].pos;
            const float longLean = (bottom.x - top.x) / (bottom.y - top.y);
            const float lean = (to.x - from.x) / (to.y - from.y);
            for (int y = pixelFrom(from.y, clip.y, clip.w), end = pixelFrom(to.y, clip.y, clip.w); y < end; ++y) {
                const float centre = static_cast<float>(y) + 0.5F;
                const int one = pixelFrom(top.x + longLean * (centre - top.y), clip.x, clip.z);
                const int other = pixelFrom(from.x + lean * (centre - from.y), clip.x, clip.z);
                const int x = std::min(one, other);
                paint(target.pixels.subspan(static_cast<std::size_t>(y * target.stride + x),
                                            static_cast<std::size_t>(std::abs(other - one))),
                      x, y);
            }
        };
        rowsBeside(corners[0].pos, corners[1].pos);
        rowsBeside(corners[1].pos, corners[2].pos);
    }

    template <class Get> static Slope slopeOf(const Corners& corners, Get get) {
        const auto& [a, b, c] = corners;
        const ImVec2 toB{b.pos.x - a.pos.x, b.pos.y - a.pos.y};
        const ImVec2 toC{c.pos.x - a.pos.x, c.pos.y - a.pos.y};
        const float share = 1 / (toB.x * toC.y - toC.x * toB.y);
        const float riseB = get(b) - get(a);
        const float riseC = get(c) - get(a);
        return {a.pos, get(a), (riseB * toC.y - riseC * toB.y) * share, (riseC * toB.x - riseB * toC.x) * share};
    }
    static Slope channelSlope(const Corners& corners, unsigned shift) {
        return slopeOf(corners, [&](const ImDrawVert& at) { return static_cast<float>(channelOf(at.col, shift)); });
    }
    static std::uint32_t within(float value, int most) {
        return static_cast<std::uint32_t>(std::min(static_cast<float>(most), std::max(0.0F, value)));
    }

    void flat(const Corners& corners) const {
        const std::uint32_t rgb = rgbOf(corners[0].col);
        const std::uint32_t weight = weightOf(channelOf(corners[0].col, IM_COL32_A_SHIFT));
        if (weight == 0) return;
        forEachRow(corners, [=](std::span<std::uint32_t> row, int, int) {
            if (weight == 256) return std::fill(row.begin(), row.end(), opaque | rgb);
            for (std::uint32_t& pixel : row) pixel = blended(pixel, rgb, weight);
        });
    }

    /// The soft edge of a shape.
    void fading(const Corners& corners) const {
        const std::uint32_t rgb = rgbOf(corners[0].col);
        const Slope alpha = channelSlope(corners, IM_COL32_A_SHIFT);
        forEachRow(corners, [&](std::span<std::uint32_t> row, int x, int y) {
            for (std::uint32_t& pixel : row) pixel = blended(pixel, rgb, weightOf(within(alpha.at(x++, y), 255)));
        });
    }

    void shaded(const Corners& corners) const {
        const std::array slopes{channelSlope(corners, IM_COL32_R_SHIFT), channelSlope(corners, IM_COL32_G_SHIFT),
                                channelSlope(corners, IM_COL32_B_SHIFT), channelSlope(corners, IM_COL32_A_SHIFT)};
        forEachRow(corners, [&](std::span<std::uint32_t> row, int x, int y) {
            const auto channel = [&](std::size_t index) { return within(slopes[index].at(x, y), 255); };
            for (std::uint32_t& pixel : row) {
                pixel = blended(pixel, channel(0) << 16U | channel(1) << 8U | channel(2), weightOf(channel(3)));
                ++x;
            }
        });
    }

    void lettered(const Corners& corners) const {
        const std::uint32_t rgb = rgbOf(corners[0].col);
        const std::uint32_t weight = weightOf(channelOf(corners[0].col, IM_COL32_A_SHIFT));
        const Slope u =
            slopeOf(corners, [&](const ImDrawVert& at) { return at.uv.x * static_cast<float>(font.width); });
        const Slope v =
            slopeOf(corners, [&](const ImDrawVert& at) { return at.uv.y * static_cast<float>(font.height); });
        forEachRow(corners, [&](std::span<std::uint32_t> row, int x, int y) {
            // A glyph is upright.
            const auto line =
                font.pixels.subspan(within(v.at(x, y), font.height - 1) * static_cast<std::size_t>(font.stride));
            float column = u.at(x, y);
            for (std::uint32_t& pixel : row) {
                if (const std::uint32_t cover = line[within(column, font.width - 1)]; cover != 0)
                    pixel = blended(pixel, rgb, weightOf(cover) * weight >> 8U);
                column += u.perX;
            }
        });
    }

    void triangle(Corners corners) const {
        auto& [a, b, c] = corners;
        if (std::max({a.pos.x, b.pos.x, c.pos.x}) <= clip.x || std::min({a.pos.x, b.pos.x, c.pos.x}) >= clip.z) return;
        if (b.pos.y < a.pos.y) std::swap(a, b);
        if (c.pos.y < b.pos.y) std::swap(b, c);
        if (b.pos.y < a.pos.y) std::swap(a, b);
        if (pixelFrom(a.pos.y, clip.y, clip.w) == pixelFrom(c.pos.y, clip.y, clip.w)) return;

        const ImU32 differences = (a.col ^ b.col) | (a.col ^ c.col);
        if (a.uv.y != c.uv.y) return lettered(corners);
        if (differences == 0) return flat(corners);
        if ((differences & ~IM_COL32_A_MASK) == 0) return fading(corners);
        shaded(corners);
    }
};

} // namespace

void rasterise(std::span<const ImDrawList* const> lists, const ImVec2& scale, const Raster<const std::uint8_t>& font,
               const Raster<std::uint32_t>& target) {
    const auto inside = [](float edge, int size) {
        return std::floor(std::clamp(edge, 0.0F, static_cast<float>(size)));
    };
    for (const ImDrawList* const list : lists)
        for (const ImDrawCmd& command : list->CmdBuffer) {
            const ImVec4& clip = command.ClipRect;
            const Painter painter{font,
                                  target,
                                  {inside(clip.x * scale.x, target.width), inside(clip.y * scale.y, target.height),
                                   inside(clip.z * scale.x, target.width), inside(clip.w * scale.y, target.height)}};
            if (painter.clip.z <= painter.clip.x || painter.clip.w <= painter.clip.y) continue;
            const auto cornerAt = [&](unsigned index) {
                const ImDrawIdx number = list->IdxBuffer[static_cast<int>(command.IdxOffset + index)];
                ImDrawVert corner = list->VtxBuffer[static_cast<int>(command.VtxOffset + number)];
                corner.pos = {corner.pos.x * scale.x, corner.pos.y * scale.y};
                return corner;
            };
            for (unsigned index = 0; index + 2 < command.ElemCount; index += 3)
                painter.triangle({cornerAt(index), cornerAt(index + 1), cornerAt(index + 2)});
        }
}

} // namespace ledgehound
