#pragma once

#include <ledgehound/physics/edge.hpp>

namespace ledgehound {

/// A room's tiles and shapes, merged into the outline of each material.
struct Outlines {
    explicit Outlines(TerrainDef definition);

    TerrainDef def;
    std::vector<Edge> edges;
    std::vector<Box> ladders;
};

} // namespace ledgehound
