#include <ledgehound/view/mosaic.hpp>
#include <ledgehound/view/whole_pixels.hpp>

#include <SDL_render.h>

namespace ledgehound {
namespace {

/// In pixels. Smaller cells blend less, but take more calls to draw.
constexpr int cellSide = 16;

enum class Cover : std::uint8_t { Clear, Partial, Opaque };

Cover coverOf(const Pixmap& pixmap, int left, int top) {
    // Quantising a picture leaves its opacity a little off.
    constexpr std::uint32_t slack = 3;
    std::uint32_t any = 0;
    std::uint32_t all = ~0U;
    for (int y = top; y < std::min(top + cellSide, pixmap.height); ++y)
        for (const std::uint32_t pixel :
             std::span(pixmap.pixels)
                 .subspan(static_cast<std::size_t>(y * pixmap.width + left),
                          static_cast<std::size_t>(std::min(cellSide, pixmap.width - left)))) {
            any |= pixel;
            all &= pixel;
        }
    if (any >> 24U <= slack) return Cover::Clear;
    return all >> 24U >= 255 - slack ? Cover::Opaque : Cover::Partial;
}

/// A run that lies squarely under an earlier one makes that taller.
void addRun(std::vector<Box>& areas, const Box& run) {
    const auto above =
        std::ranges::find_if(areas, [&](const Box& area) { return area.max.y == run.min.y && area.xs() == run.xs(); });
    if (above == areas.end())
        areas.push_back(run);
    else
        above->max.y = run.max.y;
}

std::shared_ptr<SDL_Texture> textureOf(SDL_Renderer* renderer, const Pixmap& pixmap, const SDL_Rect& part,
                                       bool opaque) {
    // With no alpha channel, the software renderer copies whole rows at a time.
    SDL_Texture* const texture = SDL_CreateTexture(renderer, opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
                                                   SDL_TEXTUREACCESS_STREAMING, part.w, part.h);
    if (texture == nullptr) return {};
    SDL_UpdateTexture(texture, nullptr, &pixmap.pixels[static_cast<std::size_t>(part.y * pixmap.width + part.x)],
                      pixmap.width * static_cast<int>(sizeof(std::uint32_t)));
    SDL_SetTextureBlendMode(texture, opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    return {texture, SDL_DestroyTexture};
}

Vec2 pointAt(int x, int y) { return {static_cast<double>(x), static_cast<double>(y)}; }

} // namespace

Mosaic::Mosaic(SDL_Renderer* renderer, const Pixmap& pixmap) : size_(pointAt(pixmap.width, pixmap.height)) {
    std::vector<Box> opaque;
    std::vector<Box> blended;
    for (int top = 0; top < pixmap.height; top += cellSide) {
        const int bottom = std::min(top + cellSide, pixmap.height);
        for (int left = 0; left < pixmap.width;) {
            const Cover cover = coverOf(pixmap, left, top);
            int right = left + cellSide;
            while (right < pixmap.width && coverOf(pixmap, right, top) == cover) right += cellSide;
            if (cover != Cover::Opaque) opaqueFrom_ = bottom;
            if (cover != Cover::Clear)
                addRun(cover == Cover::Opaque ? opaque : blended,
                       {pointAt(left, top), pointAt(std::min(right, pixmap.width), bottom)});
            left = right;
        }
    }
    for (const Box& area : opaque) pieces_.push_back({textureOf(renderer, pixmap, rectOf(area), true), area});
    for (const Box& area : blended) pieces_.push_back({textureOf(renderer, pixmap, rectOf(area), false), area});
    std::ranges::sort(pieces_, {}, [](const Piece& piece) { return std::pair{piece.area.min.y, piece.area.min.x}; });
}

void Mosaic::draw(const Screen& screen, Vec2 corner, const Box& shown, double stretch) const {
    corner = {std::floor(corner.x + 0.5), std::floor(corner.y + 0.5)};
    const Box wanted{(shown.min - corner) / stretch, (shown.max - corner) / stretch};
    for (const auto& [texture, area] : pieces_) {
        if (!texture || !area.overlaps(wanted)) continue;
        const Box part{wanted.clamp(area.min), wanted.clamp(area.max)};
        screen.putPart(texture.get(), part.moved(-area.min),
                       {corner + part.min * stretch, corner + part.max * stretch});
    }
}

} // namespace ledgehound
