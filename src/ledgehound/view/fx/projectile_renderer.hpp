#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/gfx/texture_cache.hpp>

#include <tuple>
#include <utility>

namespace ledgehound {

/// The look that it is drawn with, which is never `Auto`.
ShotLook chooseShotLook(const ShotDef& def);

/// Shots and lasting areas.
class ProjectileRenderer {
public:
    void draw(const DrawContext& screen, const Simulation& simulation, double blend);

private:
    /// Keyed by look, half width, half height, colour, facing and frame.
    TextureCache<std::tuple<ShotLook, double, double, std::uint32_t, Facing, int>> textures_{256};
};

} // namespace ledgehound
