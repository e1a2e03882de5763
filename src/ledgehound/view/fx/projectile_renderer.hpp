#pragma once

#include <ledgehound/combat/projectile.hpp>
#include <ledgehound/view/gfx/texture_cache.hpp>

#include <span>
#include <utility>

namespace ledgehound {

/// Bolts, bombs and shock waves in flight.
class ProjectileRenderer {
public:
    void draw(const DrawContext& screen, std::span<const Projectile> shots, double blend);

private:
    /// Keyed by radius and whether the projectile explodes.
    TextureCache<std::pair<double, bool>> projectileHeadTextures_{32};
};

} // namespace ledgehound
