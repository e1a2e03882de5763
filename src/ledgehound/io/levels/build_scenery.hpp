#pragma once

#include <ledgehound/io/levels/projection.hpp>

#include <set>

namespace ledgehound::levels {

/// The level's pictures, without those of the objects that became `actors`. Null if there is nothing to draw.
/// Warns of missing images, and of effects that are not drawn.
std::shared_ptr<const Scenery> buildScenery(const Level& level, std::span<const LayerMeanings> meanings,
                                            const Projection& projection, const std::set<const Brush*>& actors,
                                            Diagnostics& diagnostics);

} // namespace ledgehound::levels
