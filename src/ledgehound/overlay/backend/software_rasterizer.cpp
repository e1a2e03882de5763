#include <ledgehound/overlay/backend/software_rasterizer.hpp>

#include <imgui.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace ledgehound {
namespace {

constexpr std::uint32_t opaqueAlphaMask = 0xff000000U;

/// `weight` runs to 256.
std::uint32_t blendRasterPixel(std::uint32_t under, std::uint32_t over, std::uint32_t weight) {
    constexpr std::uint32_t redAndBlue = 0xff00ffU;
    constexpr std::uint32_t green = 0x00ff00U;
    const std::uint32_t outer = (over & redAndBlue) * weight + (under & redAndBlue) * (256 - weight);
    const std::uint32_t inner = (over & green) * weight + (under & green) * (256 - weight);
    return opaqueAlphaMask | (outer >> 8U & redAndBlue) | (inner >> 8U & green);
}

std::uint32_t extractChannel(ImU32 color, unsigned shift) { return color >> shift & 0xffU; }
std::uint32_t alphaToWeight(std::uint32_t alpha) { return alpha + (alpha >> 7U); }
std::uint32_t imColorToRgb(ImU32 color) {
    return extractChannel(color, IM_COL32_R_SHIFT) << 16U | extractChannel(color, IM_COL32_G_SHIFT) << 8U |
           extractChannel(color, IM_COL32_B_SHIFT);
}

/// The first pixel whose centre is at or past `edge`, so that two triangles never both take one on their border.
int firstCoveredPixel(float edge, float least, float most) {
    const float place = std::min(most, std::max(least, edge)) + 0.5F;
    const int whole = static_cast<int>(place);
    return static_cast<float>(whole) == place ? whole - 1 : whole;
}

/// A value that is given at a triangle's corners, anywhere inside it.
struct VertexGradient {
    ImVec2 origin;
    float value = 0;
    float perX = 0;
    float perY = 0;

    float at(int x, int y) const {
        return value + perX * (static_cast<float>(x) + 0.5F - origin.x) +
               perY * (static_cast<float>(y) + 0.5F - origin.y);
    }
};

struct TriangleRasterizer {
    const PixelBufferView<const std::uint8_t>& font;
    const PixelBufferView<std::uint32_t>& target;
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
            for (int y = firstCoveredPixel(from.y, clip.y, clip.w), end = firstCoveredPixel(to.y, clip.y, clip.w);
                 y < end; ++y) {
                const float centre = static_cast<float>(y) + 0.5F;
                const int one = firstCoveredPixel(top.x + longLean * (centre - top.y), clip.x, clip.z);
                const int other = firstCoveredPixel(from.x + lean * (centre - from.y), clip.x, clip.z);
                const int x = std::min(one, other);
                paint(target.pixels.subspan(static_cast<std::size_t>(y * target.stride + x),
                                            static_cast<std::size_t>(std::abs(other - one))),
                      x, y);
            }
        };
        rowsBeside(corners[0].pos, corners[1].pos);
        rowsBeside(corners[1].pos, corners[2].pos);
    }

    template <class Get> static VertexGradient computeGradient(const Corners& corners, Get get) {
        const auto& [a, b, c] = corners;
        const ImVec2 toB{b.pos.x - a.pos.x, b.pos.y - a.pos.y};
        const ImVec2 toC{c.pos.x - a.pos.x, c.pos.y - a.pos.y};
        const float share = 1 / (toB.x * toC.y - toC.x * toB.y);
        const float riseB = get(b) - get(a);
        const float riseC = get(c) - get(a);
        return {a.pos, get(a), (riseB * toC.y - riseC * toB.y) * share, (riseC * toB.x - riseB * toC.x) * share};
    }
    static VertexGradient channelGradient(const Corners& corners, unsigned shift) {
        return computeGradient(corners,
                               [&](const ImDrawVert& at) { return static_cast<float>(extractChannel(at.col, shift)); });
    }
    static std::uint32_t clampToUnsigned(float value, int most) {
        return static_cast<std::uint32_t>(std::min(static_cast<float>(most), std::max(0.0F, value)));
    }

    void fillFlat(const Corners& corners) const {
        const std::uint32_t rgb = imColorToRgb(corners[0].col);
        const std::uint32_t weight = alphaToWeight(extractChannel(corners[0].col, IM_COL32_A_SHIFT));
        if (weight == 0) return;
        forEachRow(corners, [=](std::span<std::uint32_t> row, int, int) {
            if (weight == 256) return std::fill(row.begin(), row.end(), opaqueAlphaMask | rgb);
            for (std::uint32_t& pixel : row) pixel = blendRasterPixel(pixel, rgb, weight);
        });
    }

    /// The soft edge of a shape.
    void fillAlphaGradient(const Corners& corners) const {
        const std::uint32_t rgb = imColorToRgb(corners[0].col);
        const VertexGradient alpha = channelGradient(corners, IM_COL32_A_SHIFT);
        forEachRow(corners, [&](std::span<std::uint32_t> row, int x, int y) {
            for (std::uint32_t& pixel : row)
                pixel = blendRasterPixel(pixel, rgb, alphaToWeight(clampToUnsigned(alpha.at(x++, y), 255)));
        });
    }

    void fillColorGradient(const Corners& corners) const {
        const std::array slopes{channelGradient(corners, IM_COL32_R_SHIFT), channelGradient(corners, IM_COL32_G_SHIFT),
                                channelGradient(corners, IM_COL32_B_SHIFT), channelGradient(corners, IM_COL32_A_SHIFT)};
        forEachRow(corners, [&](std::span<std::uint32_t> row, int x, int y) {
            const auto channel = [&](std::size_t index) { return clampToUnsigned(slopes[index].at(x, y), 255); };
            for (std::uint32_t& pixel : row) {
                pixel = blendRasterPixel(pixel, channel(0) << 16U | channel(1) << 8U | channel(2),
                                         alphaToWeight(channel(3)));
                ++x;
            }
        });
    }

    void fillGlyph(const Corners& corners) const {
        const std::uint32_t rgb = imColorToRgb(corners[0].col);
        const std::uint32_t weight = alphaToWeight(extractChannel(corners[0].col, IM_COL32_A_SHIFT));
        const VertexGradient u =
            computeGradient(corners, [&](const ImDrawVert& at) { return at.uv.x * static_cast<float>(font.width); });
        const VertexGradient v =
            computeGradient(corners, [&](const ImDrawVert& at) { return at.uv.y * static_cast<float>(font.height); });
        forEachRow(corners, [&](std::span<std::uint32_t> row, int x, int y) {
            // Glyphs are not rotated, so each row reads one row of the texture.
            const auto line = font.pixels.subspan(clampToUnsigned(v.at(x, y), font.height - 1) *
                                                  static_cast<std::size_t>(font.stride));
            float column = u.at(x, y);
            for (std::uint32_t& pixel : row) {
                if (const std::uint32_t cover = line[clampToUnsigned(column, font.width - 1)]; cover != 0)
                    pixel = blendRasterPixel(pixel, rgb, alphaToWeight(cover) * weight >> 8U);
                column += u.perX;
            }
        });
    }

    void drawTriangle(Corners corners) const {
        auto& [a, b, c] = corners;
        if (std::max({a.pos.x, b.pos.x, c.pos.x}) <= clip.x || std::min({a.pos.x, b.pos.x, c.pos.x}) >= clip.z) return;
        if (b.pos.y < a.pos.y) std::swap(a, b);
        if (c.pos.y < b.pos.y) std::swap(b, c);
        if (b.pos.y < a.pos.y) std::swap(a, b);
        if (firstCoveredPixel(a.pos.y, clip.y, clip.w) == firstCoveredPixel(c.pos.y, clip.y, clip.w)) return;

        const ImU32 differences = (a.col ^ b.col) | (a.col ^ c.col);
        if (a.uv.y != c.uv.y) return fillGlyph(corners);
        if (differences == 0) return fillFlat(corners);
        if ((differences & ~IM_COL32_A_MASK) == 0) return fillAlphaGradient(corners);
        fillColorGradient(corners);
    }
};

} // namespace

void rasterizeDrawLists(std::span<const ImDrawList* const> lists, const ImVec2& scale,
                        const PixelBufferView<const std::uint8_t>& font, const PixelBufferView<std::uint32_t>& target) {
    const auto inside = [](float edge, int size) {
        return std::floor(std::clamp(edge, 0.0F, static_cast<float>(size)));
    };
    for (const ImDrawList* const list : lists)
        for (const ImDrawCmd& command : list->CmdBuffer) {
            const ImVec4& clip = command.ClipRect;
            const TriangleRasterizer rasterizer{
                font,
                target,
                {inside(clip.x * scale.x, target.width), inside(clip.y * scale.y, target.height),
                 inside(clip.z * scale.x, target.width), inside(clip.w * scale.y, target.height)}};
            if (rasterizer.clip.z <= rasterizer.clip.x || rasterizer.clip.w <= rasterizer.clip.y) continue;
            const auto cornerAt = [&](unsigned index) {
                const ImDrawIdx number = list->IdxBuffer[static_cast<int>(command.IdxOffset + index)];
                ImDrawVert corner = list->VtxBuffer[static_cast<int>(command.VtxOffset + number)];
                corner.pos = {corner.pos.x * scale.x, corner.pos.y * scale.y};
                return corner;
            };
            for (unsigned index = 0; index + 2 < command.ElemCount; index += 3)
                rasterizer.drawTriangle({cornerAt(index), cornerAt(index + 1), cornerAt(index + 2)});
        }
}

} // namespace ledgehound
