#pragma once

#include <ledgehound/physics/edge.hpp>

namespace ledgehound {

/// A room's tiles and shapes, merged into the outline of each material.
struct TerrainOutlines {
    explicit TerrainOutlines(TerrainDef definition);

    TerrainDef def;
    std::vector<Edge> edges;
    std::vector<Box> ladders;
};

} // namespace ledgehound
