#pragma once

#include <ledgehound/core/random.hpp>
#include <ledgehound/view/biome_look.hpp>
#include <ledgehound/view/canvas.hpp>

namespace ledgehound {

/// Rooted at the origin, and within a tile of it sideways and two up or down. None has a level top or the colour of
/// danger, so that none is taken for a floor or a threat.
void paintOrnament(Canvas& canvas, Ornament ornament, const BiomeLook& look, Random& random);

} // namespace ledgehound
