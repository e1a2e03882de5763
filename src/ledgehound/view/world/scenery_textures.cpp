#include <ledgehound/view/gfx/bitmap.hpp>
#include <ledgehound/view/gfx/pixel_rounding.hpp>
#include <ledgehound/view/world/scenery_textures.hpp>

#include <SDL.h>
#include <SDL_image.h>

#include <span>

namespace ledgehound {
namespace {

using SharedSurface = std::shared_ptr<SDL_Surface>;

constexpr std::uint32_t alphaChannelMask = 0xFF000000;

/// As 0xAARRGGBB.
std::span<std::uint32_t> surfaceRow(const SDL_Surface& surface, int y) {
    return {static_cast<std::uint32_t*>(surface.pixels) + std::ptrdiff_t{y} * (surface.pitch / 4),
            static_cast<std::size_t>(surface.w)};
}

SharedSurface makeTiledSurface(SDL_Surface& image, int across, int down) {
    SharedSurface tiled{
        SDL_CreateRGBSurfaceWithFormat(0, image.w * across, image.h * down, 32, SDL_PIXELFORMAT_ARGB8888),
        SDL_FreeSurface};
    for (int y = 0; tiled && y < tiled->h; ++y)
        for (int copy = 0; copy < across; ++copy)
            std::ranges::copy(surfaceRow(image, y % image.h),
                              surfaceRow(*tiled, y).begin() + std::ptrdiff_t{copy} * image.w);
    return tiled;
}

} // namespace

SceneryTextureCache::ImageKey SceneryTextureCache::makeKey(const Scenery::Frame& frame) {
    if (!frame.colorKey) return {frame.image, 0};
    return {frame.image, alphaChannelMask | colorToPixel(*frame.colorKey)};
}

SDL_Surface* SceneryTextureCache::getSurface(const Scenery::Frame& frame) {
    const ImageKey key = makeKey(frame);
    const auto [entry, fresh] = surfaces_.try_emplace(key);
    SharedSurface& surface = entry->second;
    if (!fresh) return surface.get();
    const char* const file = files_[frame.image].c_str();
    if (const SharedSurface loaded{IMG_Load(file), SDL_FreeSurface})
        surface = {SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_ARGB8888, 0), SDL_FreeSurface};
    if (!surface) SDL_Log("%s:1:1: warning: cannot read this image, so its pictures are left out", file);
    for (int y = 0; surface && frame.colorKey && y < surface->h; ++y)
        std::ranges::replace(surfaceRow(*surface, y), key.second, 0U);
    return surface.get();
}

SceneryTextureCache::Texture SceneryTextureCache::getTexture(const Scenery::Frame& frame,
                                                             const Scenery::ParallaxScrolling& scrolling) {
    const auto [entry, fresh] = textures_.try_emplace({makeKey(frame), scrolling.repeatX, scrolling.repeatY});
    Texture& made = entry->second;
    SDL_Surface* surface = fresh ? getSurface(frame) : nullptr;
    if (!surface) return made;

    constexpr int leastSide = 256;
    const auto copiesOf = [](bool repeats, int side) {
        return repeats ? std::max(1, leastSide / std::max(1, side)) : 1;
    };
    const int across = copiesOf(scrolling.repeatX, surface->w);
    const int down = copiesOf(scrolling.repeatY, surface->h);
    const SharedSurface tiled = across * down > 1 ? makeTiledSurface(*surface, across, down) : nullptr;
    if (tiled) {
        surface = tiled.get();
        made.repeatCount = {1.0 * across, 1.0 * down};
    }
    made.opaque = true;
    for (int y = 0; made.opaque && y < surface->h; ++y)
        made.opaque =
            std::ranges::all_of(surfaceRow(*surface, y), [](std::uint32_t pixel) { return pixel >= alphaChannelMask; });
    if (SDL_Texture* const texture = SDL_CreateTextureFromSurface(renderer_, surface))
        made.texture = {texture, SDL_DestroyTexture};
    else
        SDL_Log("%s:1:1: warning: cannot draw this image: %s", files_[frame.image].c_str(), SDL_GetError());
    return made;
}

std::optional<Box> SceneryTextureCache::findVisibleBounds(const Scenery::Frame& frame) {
    const SDL_Surface* const surface = getSurface(frame);
    if (!surface) return std::nullopt;
    const Box image{{}, {1.0 * surface->w, 1.0 * surface->h}};
    const SDL_Rect part = toSdlRect({image.clamp(frame.source.min), image.clamp(frame.source.max)});
    const auto [entry, fresh] = visibleBounds_.try_emplace({makeKey(frame), part.x, part.y, part.w, part.h});
    std::optional<Box>& bounds = entry->second;
    const auto shows = [](std::uint32_t pixel) { return pixel >> 24U >= 32; };
    for (int y = part.y; fresh && part.w > 0 && y < part.y + part.h; ++y) {
        const auto row =
            surfaceRow(*surface, y).subspan(static_cast<std::size_t>(part.x), static_cast<std::size_t>(part.w));
        const auto first = std::find_if(row.begin(), row.end(), shows);
        if (first == row.end()) continue;
        const auto end = std::find_if(row.rbegin(), row.rend(), shows).base();
        const Box run{{static_cast<double>(part.x + (first - row.begin())), 1.0 * y},
                      {static_cast<double>(part.x + (end - row.begin())), y + 1.0}};
        bounds = bounds.value_or(run).expandedToInclude(run);
    }
    return bounds;
}

} // namespace ledgehound
