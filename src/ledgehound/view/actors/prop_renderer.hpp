#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/gfx/texture_cache.hpp>

namespace ledgehound {

/// Props and their chains.
class PropRenderer {
public:
    void draw(const DrawContext& screen, const Simulation& simulation, double blend);

private:
    /// Keyed by look, width, height, colour, wear and angle. Turning a texture is slow on the software renderer.
    TextureCache<std::tuple<PropLook, double, double, std::uint32_t, int, int>> textures_{1024};
};

} // namespace ledgehound
