#pragma once

#include <ledgehound/io/import/level.hpp>
#include <ledgehound/io/import/level_options.hpp>

namespace ledgehound::levels {

/// The material of one part of a tile type, and the name that decided it.
struct TerrainPart {
    TerrainMaterial material{};
    std::string matchedLabel;
    /// The index of the tile type's collider. With none, it is the tile type's whole area.
    std::optional<std::size_t> collider;
    /// Spikes with no collider fill the half of the tile type's area that they stand on.
    bool spikes = false;
};

/// For each tile type of a layer, those of its parts that are terrain.
using LayerTerrainParts = std::vector<std::vector<TerrainPart>>;

inline bool hasTerrain(const LayerTerrainParts& layer) {
    return std::ranges::any_of(layer, [](const std::vector<TerrainPart>& tileType) { return !tileType.empty(); });
}

/// The level is sound, but neither its names nor the options say what its terrain is.
struct NoTerrainError : ImportError {
    using ImportError::ImportError;
};

/// One for each layer. Refuses a level in which nothing is solid, and warns of a given name that gave no terrain.
std::vector<LayerTerrainParts> detectTerrain(const ImportedLevel& level, const LevelOptions& options,
                                             Diagnostics& diagnostics);

} // namespace ledgehound::levels
