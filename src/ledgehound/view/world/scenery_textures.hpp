#pragma once

#include <ledgehound/defs/room/scenery.hpp>

#include <map>
#include <memory>

struct SDL_Renderer;
struct SDL_Surface;
struct SDL_Texture;

namespace ledgehound {

/// The images of an imported level, each read when it is first asked for. It must not outlive its renderer.
class SceneryTextureCache {
public:
    struct Texture {
        /// Null if the image cannot be read.
        std::shared_ptr<SDL_Texture> texture;
        bool opaque = false;
        /// How many copies of the image the texture holds, horizontally and vertically.
        Vec2 repeatCount{1, 1};
    };

    SceneryTextureCache(SDL_Renderer* renderer, const std::vector<std::string>& files)
        : renderer_(renderer), files_(files) {}

    /// A small image that `scrolling` repeats is tiled within its texture, so that few draws cover the window.
    Texture getTexture(const Scenery::Frame& frame, const Scenery::ParallaxScrolling& scrolling);
    /// The bounds of the frame's visible pixels in the image. Empty if it is fully transparent.
    std::optional<Box> findVisibleBounds(const Scenery::Frame& frame);

private:
    /// An image, and its transparent colour as 0xAARRGGBB or else 0.
    using ImageKey = std::pair<std::size_t, std::uint32_t>;

    static ImageKey makeKey(const Scenery::Frame& frame);
    SDL_Surface* getSurface(const Scenery::Frame& frame);

    SDL_Renderer* renderer_;
    const std::vector<std::string>& files_;
    std::map<ImageKey, std::shared_ptr<SDL_Surface>> surfaces_;
    std::map<std::tuple<ImageKey, bool, bool>, Texture> textures_;
    std::map<std::tuple<ImageKey, int, int, int, int>, std::optional<Box>> visibleBounds_;
};

} // namespace ledgehound
