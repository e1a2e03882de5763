#include <ledgehound/view/gfx/chunked_texture.hpp>
#include <ledgehound/view/gfx/pixel_rounding.hpp>

#include <SDL_render.h>

namespace ledgehound {
namespace {

/// In pixels. Smaller cells blend less, but take more calls to draw.
constexpr int opacityCellPixels = 16;

enum class CellOpacity : std::uint8_t { Transparent, Partial, Opaque };

CellOpacity classifyCellOpacity(const Bitmap& bitmap, int left, int top) {
    // Colour quantisation leaves small errors in alpha.
    constexpr std::uint32_t slack = 3;
    std::uint32_t any = 0;
    std::uint32_t all = ~0U;
    for (int y = top; y < std::min(top + opacityCellPixels, bitmap.height); ++y)
        for (const std::uint32_t pixel :
             std::span(bitmap.pixels)
                 .subspan(static_cast<std::size_t>(y * bitmap.width + left),
                          static_cast<std::size_t>(std::min(opacityCellPixels, bitmap.width - left)))) {
            any |= pixel;
            all &= pixel;
        }
    if (any >> 24U <= slack) return CellOpacity::Transparent;
    return all >> 24U >= 255 - slack ? CellOpacity::Opaque : CellOpacity::Partial;
}

/// Extends the area directly above the run if it has the same left and right edges. Otherwise adds the run.
void mergeCellRun(std::vector<Box>& areas, const Box& run) {
    const auto above =
        std::ranges::find_if(areas, [&](const Box& area) { return area.max.y == run.min.y && area.xs() == run.xs(); });
    if (above == areas.end())
        areas.push_back(run);
    else
        above->max.y = run.max.y;
}

std::shared_ptr<SDL_Texture> createChunkTexture(SDL_Renderer* renderer, const Bitmap& bitmap, const SDL_Rect& part,
                                                bool opaque) {
    // With no alpha channel, the software renderer copies whole rows at a time.
    SDL_Texture* const texture = SDL_CreateTexture(renderer, opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
                                                   SDL_TEXTUREACCESS_STREAMING, part.w, part.h);
    if (texture == nullptr) return {};
    SDL_UpdateTexture(texture, nullptr, &bitmap.pixels[static_cast<std::size_t>(part.y * bitmap.width + part.x)],
                      bitmap.width * static_cast<int>(sizeof(std::uint32_t)));
    SDL_SetTextureBlendMode(texture, opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    return {texture, SDL_DestroyTexture};
}

Vec2 pixelToVec2(int x, int y) { return {static_cast<double>(x), static_cast<double>(y)}; }

} // namespace

ChunkedTexture::ChunkedTexture(SDL_Renderer* renderer, const Bitmap& bitmap)
    : size_(pixelToVec2(bitmap.width, bitmap.height)) {
    std::vector<Box> opaque;
    std::vector<Box> blended;
    for (int top = 0; top < bitmap.height; top += opacityCellPixels) {
        const int bottom = std::min(top + opacityCellPixels, bitmap.height);
        for (int left = 0; left < bitmap.width;) {
            const CellOpacity opacity = classifyCellOpacity(bitmap, left, top);
            int right = left + opacityCellPixels;
            while (right < bitmap.width && classifyCellOpacity(bitmap, right, top) == opacity)
                right += opacityCellPixels;
            if (opacity != CellOpacity::Opaque) opaqueBottomStartRow_ = bottom;
            if (opacity != CellOpacity::Transparent)
                mergeCellRun(opacity == CellOpacity::Opaque ? opaque : blended,
                             {pixelToVec2(left, top), pixelToVec2(std::min(right, bitmap.width), bottom)});
            left = right;
        }
    }
    for (const Box& area : opaque)
        chunks_.push_back({createChunkTexture(renderer, bitmap, toSdlRect(area), true), area});
    for (const Box& area : blended)
        chunks_.push_back({createChunkTexture(renderer, bitmap, toSdlRect(area), false), area});
    std::ranges::sort(chunks_, {}, [](const Chunk& chunk) { return std::pair{chunk.area.min.y, chunk.area.min.x}; });
}

void ChunkedTexture::draw(const DrawContext& screen, Vec2 corner, const Box& shown, double stretch) const {
    corner = {std::floor(corner.x + 0.5), std::floor(corner.y + 0.5)};
    const Box wanted{(shown.min - corner) / stretch, (shown.max - corner) / stretch};
    for (const auto& [texture, area] : chunks_) {
        if (!texture || !area.overlaps(wanted)) continue;
        const Box part{wanted.clamp(area.min), wanted.clamp(area.max)};
        screen.drawTextureRegion(texture.get(), part.translated(-area.min),
                                 {corner + part.min * stretch, corner + part.max * stretch});
    }
}

} // namespace ledgehound
