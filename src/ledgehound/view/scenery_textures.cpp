#include <ledgehound/view/scenery_textures.hpp>
#include <ledgehound/view/whole_pixels.hpp>

#include <SDL.h>
#include <SDL_image.h>

#include <span>

namespace ledgehound {
namespace {

using SharedSurface = std::shared_ptr<SDL_Surface>;

constexpr std::uint32_t alphaBits = 0xFF000000;

/// As 0xAARRGGBB.
std::span<std::uint32_t> rowOf(const SDL_Surface& surface, int y) {
    return {static_cast<std::uint32_t*>(surface.pixels) + std::ptrdiff_t{y} * (surface.pitch / 4),
            static_cast<std::size_t>(surface.w)};
}

SharedSurface tiledSurface(SDL_Surface& image, int across, int down) {
    SharedSurface tiled{
        SDL_CreateRGBSurfaceWithFormat(0, image.w * across, image.h * down, 32, SDL_PIXELFORMAT_ARGB8888),
        SDL_FreeSurface};
    for (int y = 0; tiled && y < tiled->h; ++y)
        for (int copy = 0; copy < across; ++copy)
            std::ranges::copy(rowOf(image, y % image.h), rowOf(*tiled, y).begin() + std::ptrdiff_t{copy} * image.w);
    return tiled;
}

} // namespace

SceneryTextures::ImageKey SceneryTextures::keyOf(const Scenery::Frame& frame) {
    if (!frame.transparent) return {frame.image, 0};
    const auto [red, green, blue, alpha] = *frame.transparent;
    return {frame.image, alphaBits | std::uint32_t{red} << 16U | std::uint32_t{green} << 8U | blue};
}

SDL_Surface* SceneryTextures::surfaceOf(const Scenery::Frame& frame) {
    const ImageKey key = keyOf(frame);
    const auto [entry, fresh] = surfaces_.try_emplace(key);
    SharedSurface& surface = entry->second;
    if (!fresh) return surface.get();
    const char* const file = files_[frame.image].c_str();
    if (const SharedSurface loaded{IMG_Load(file), SDL_FreeSurface})
        surface = {SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_ARGB8888, 0), SDL_FreeSurface};
    if (!surface) SDL_Log("%s:1:1: warning: cannot read this image, so its pictures are left out", file);
    for (int y = 0; surface && frame.transparent && y < surface->h; ++y)
        std::ranges::replace(rowOf(*surface, y), key.second, 0U);
    return surface.get();
}

SceneryTextures::Texture SceneryTextures::textureOf(const Scenery::Frame& frame, const Scenery::Scrolling& scrolling) {
    const auto [entry, fresh] = textures_.try_emplace({keyOf(frame), scrolling.repeatX, scrolling.repeatY});
    Texture& made = entry->second;
    SDL_Surface* surface = fresh ? surfaceOf(frame) : nullptr;
    if (!surface) return made;

    constexpr int leastSide = 256;
    const auto copiesOf = [](bool repeats, int side) {
        return repeats ? std::max(1, leastSide / std::max(1, side)) : 1;
    };
    const int across = copiesOf(scrolling.repeatX, surface->w);
    const int down = copiesOf(scrolling.repeatY, surface->h);
    const SharedSurface tiled = across * down > 1 ? tiledSurface(*surface, across, down) : nullptr;
    if (tiled) {
        surface = tiled.get();
        made.copies = {1.0 * across, 1.0 * down};
    }
    made.opaque = true;
    for (int y = 0; made.opaque && y < surface->h; ++y)
        made.opaque = std::ranges::all_of(rowOf(*surface, y), [](std::uint32_t pixel) { return pixel >= alphaBits; });
    if (SDL_Texture* const texture = SDL_CreateTextureFromSurface(renderer_, surface))
        made.texture = {texture, SDL_DestroyTexture};
    else
        SDL_Log("%s:1:1: warning: cannot draw this image: %s", files_[frame.image].c_str(), SDL_GetError());
    return made;
}

std::optional<Box> SceneryTextures::visibleBoundsOf(const Scenery::Frame& frame) {
    const SDL_Surface* const surface = surfaceOf(frame);
    if (!surface) return std::nullopt;
    const Box image{{}, {1.0 * surface->w, 1.0 * surface->h}};
    const SDL_Rect part = rectOf({image.clamp(frame.source.min), image.clamp(frame.source.max)});
    const auto [entry, fresh] = bounds_.try_emplace({keyOf(frame), part.x, part.y, part.w, part.h});
    std::optional<Box>& bounds = entry->second;
    const auto shows = [](std::uint32_t pixel) { return pixel >> 24U >= 32; };
    for (int y = part.y; fresh && part.w > 0 && y < part.y + part.h; ++y) {
        const auto row = rowOf(*surface, y).subspan(static_cast<std::size_t>(part.x), static_cast<std::size_t>(part.w));
        const auto first = std::find_if(row.begin(), row.end(), shows);
        if (first == row.end()) continue;
        const auto end = std::find_if(row.rbegin(), row.rend(), shows).base();
        const Box run{{static_cast<double>(part.x + (first - row.begin())), 1.0 * y},
                      {static_cast<double>(part.x + (end - row.begin())), y + 1.0}};
        bounds = bounds.value_or(run).including(run);
    }
    return bounds;
}

} // namespace ledgehound
