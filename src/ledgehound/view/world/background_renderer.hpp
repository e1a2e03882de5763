#pragma once

#include <ledgehound/core/time.hpp>
#include <ledgehound/view/fx/ambient_particles.hpp>
#include <ledgehound/view/world/parallax_layers.hpp>

namespace ledgehound {

/// Draws a biome's sky and parallax layers.
class BackgroundRenderer {
public:
    /// Covers the whole viewport. Without `assets`, or if they have an error, it draws a plain gradient.
    void draw(const DrawContext& screen, AssetLocator* assets = nullptr, Biome biome = Biome::Dusk, Tick now = 0);
    /// The files are read again when it is next drawn.
    void reload() { biome_.reset(); }

private:
    void drawLayers(const DrawContext& screen, Biome biome);

    std::optional<Biome> biome_;
    std::vector<ParallaxLayer> layers_;
    /// Each of `layers_`, `scaledLayerHeight_` pixels high.
    std::vector<ChunkedTexture> scaledLayers_;
    int scaledLayerHeight_ = 0;
    AmbientParticles ambientParticles_;
};

} // namespace ledgehound
