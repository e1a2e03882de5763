#include <ledgehound/view/mosaic.hpp>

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

std::shared_ptr<SDL_Texture> textureOf(SDL_Renderer* renderer, const Pixmap& pixmap, Cover cover) {
    // With no alpha channel, the software renderer copies whole rows at a time.
    const bool opaque = cover == Cover::Opaque;
    // With an even width it would copy them past the processor's cache, which is several times slower for short rows.
    const int width = pixmap.width | 1;
    SDL_Texture* const texture = SDL_CreateTexture(renderer, opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
                                                   SDL_TEXTUREACCESS_STREAMING, width, pixmap.height);
    if (texture == nullptr) return {};
    const SDL_Rect whole{0, 0, pixmap.width, pixmap.height};
    SDL_UpdateTexture(texture, &whole, pixmap.pixels.data(), pixmap.width * static_cast<int>(sizeof(std::uint32_t)));
    SDL_SetTextureBlendMode(texture, opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    return {texture, SDL_DestroyTexture};
}

/// Each corner is rounded by itself, so that neighbours meet with no crack.
SDL_Rect rectOf(const Box& pixels) {
    const auto whole = [](double value) { return static_cast<int>(std::floor(value + 0.5)); };
    const int left = whole(pixels.min.x);
    const int top = whole(pixels.min.y);
    return {left, top, whole(pixels.max.x) - left, whole(pixels.max.y) - top};
}

Vec2 pointAt(int x, int y) { return {static_cast<double>(x), static_cast<double>(y)}; }

} // namespace

Mosaic::Mosaic(SDL_Renderer* renderer, const Pixmap& pixmap) : size_(pointAt(pixmap.width, pixmap.height)) {
    for (int top = 0; top < pixmap.height; top += cellSide) {
        const int bottom = std::min(top + cellSide, pixmap.height);
        for (int left = 0; left < pixmap.width;) {
            const Cover cover = coverOf(pixmap, left, top);
            int right = left + cellSide;
            while (right < pixmap.width && coverOf(pixmap, right, top) == cover) right += cellSide;
            if (cover != Cover::Opaque) opaqueFrom_ = bottom;
            if (cover != Cover::Clear)
                addRun((cover == Cover::Opaque ? opaque_ : blended_).areas,
                       {pointAt(left, top), pointAt(std::min(right, pixmap.width), bottom)});
            left = right;
        }
    }
    if (!opaque_.areas.empty()) opaque_.texture = textureOf(renderer, pixmap, Cover::Opaque);
    if (!blended_.areas.empty()) blended_.texture = textureOf(renderer, pixmap, Cover::Partial);
}

void Mosaic::draw(const Screen& screen, Vec2 corner, const Box& shown, double stretch) const {
    corner = {std::floor(corner.x + 0.5), std::floor(corner.y + 0.5)};
    const Box wanted{(shown.min - corner) / stretch, (shown.max - corner) / stretch};
    for (const Pieces* pieces : {&opaque_, &blended_})
        for (const Box& area : pieces->areas) {
            if (!pieces->texture || !area.overlaps(wanted)) continue;
            const Box part{wanted.clamp(area.min), wanted.clamp(area.max)};
            const SDL_Rect from = rectOf(part);
            const SDL_Rect to = rectOf({corner + part.min * stretch, corner + part.max * stretch});
            SDL_RenderCopy(screen.renderer(), pieces->texture.get(), &from, &to);
        }
}

} // namespace ledgehound
