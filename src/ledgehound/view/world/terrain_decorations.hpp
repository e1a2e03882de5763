#pragma once

#include <ledgehound/core/random.hpp>
#include <ledgehound/view/gfx/canvas.hpp>
#include <ledgehound/view/world/biome_style.hpp>

namespace ledgehound {

/// Rooted at the origin, and within a tile of it sideways and two up or down. None has a level top or the colour of
/// danger, so that none is taken for a floor or a threat.
void paintDecoration(Canvas& canvas, Decoration decoration, const BiomeStyle& look, Random& random);

} // namespace ledgehound
