#pragma once

#include <ledgehound/core/time.hpp>
#include <ledgehound/defs/room/room.hpp>
#include <ledgehound/view/gfx/texture_cache.hpp>

namespace ledgehound {

/// The pollen, fireflies, drips or embers in a biome's air. Where they are depends only on the tick and the camera.
class AmbientParticles {
public:
    void draw(const DrawContext& screen, Biome biome, Tick now);

private:
    /// Keyed by brightness.
    TextureCache<std::pair<Biome, int>> textures_{64};
};

} // namespace ledgehound
