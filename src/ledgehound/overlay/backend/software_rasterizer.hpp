#pragma once

#include <cstdint>
#include <span>

struct ImDrawList;
struct ImVec2;

/// Draws ImGui's triangles on the CPU. SDL's software renderer can do that too, but it visits each triangle's whole
/// bounding box through a general pixel format, and needs more than a frame for the overlay.
namespace ledgehound {

/// Rows from the top, `stride` items apart.
template <class Pixel> struct PixelBufferView {
    std::span<Pixel> pixels;
    int width = 0;
    int height = 0;
    int stride = 0;
};

/// `target` is 0xRRGGBB. The only texture is `font`, of opacities. `scale` is pixels per point.
void rasterizeDrawLists(std::span<const ImDrawList* const> lists, const ImVec2& scale,
                        const PixelBufferView<const std::uint8_t>& font, const PixelBufferView<std::uint32_t>& target);

} // namespace ledgehound
