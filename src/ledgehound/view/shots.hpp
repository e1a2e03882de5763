#pragma once

#include <ledgehound/combat/projectile.hpp>
#include <ledgehound/view/album.hpp>

#include <span>
#include <utility>

namespace ledgehound {

/// Bolts, bombs and shock waves in flight.
class ShotPainter {
public:
    void draw(const Screen& screen, std::span<const Projectile> shots, double blend);

private:
    /// By radius, and whether it bursts.
    Album<std::pair<double, bool>> heads_{32};
};

} // namespace ledgehound
