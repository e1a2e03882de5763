#pragma once

#include <ledgehound/defs/room/room.hpp>
#include <ledgehound/io/assets/asset_locator.hpp>
#include <ledgehound/view/gfx/chunked_texture.hpp>

struct SDL_Surface;

namespace ledgehound {

/// One picture of a backdrop, as it was read.
class ParallaxLayer {
public:
    /// `image` stays in its file's format. With a palette, that takes a quarter of the memory.
    ParallaxLayer(std::shared_ptr<SDL_Surface> image, double parallax)
        : image_(std::move(image)), parallax_(parallax) {}

    /// How far it scrolls for each tile that the camera moves. At 0 it is centred, and does not repeat.
    double parallax() const { return parallax_; }
    /// Its width over its height.
    double aspectRatio() const;
    Bitmap scaledToHeight(int height) const;

private:
    std::shared_ptr<SDL_Surface> image_;
    double parallax_;
};

/// The layers listed in scenery/BIOME.toml, farthest first. Any error gives one warning and no layers.
std::vector<ParallaxLayer> loadParallaxLayers(AssetLocator& assets, Biome biome);

} // namespace ledgehound
