#pragma once

#include <ledgehound/core/random.hpp>
#include <ledgehound/view/gfx/canvas.hpp>
#include <ledgehound/view/world/biome_style.hpp>

namespace ledgehound {

/// Paints at the origin, within one tile sideways and two up or down. No decoration has a flat top or the danger
/// colour, so that none looks like a floor or a hazard.
void paintDecoration(Canvas& canvas, Decoration decoration, const BiomeStyle& look, Random& random);

} // namespace ledgehound
