#pragma once

#include <ledgehound/io/import/level.hpp>
#include <ledgehound/io/import/level_options.hpp>

namespace ledgehound::levels {

/// The material of one part of a tile type, and the name that decided it.
struct TilePartMaterial {
    TerrainMaterial material{};
    std::string matchedLabel;
    /// The index of the tile type's collider. With none, it is the tile type's whole area.
    std::optional<std::size_t> colliderIndex;
    /// Spikes with no collider fill the half of the tile type's area that they stand on.
    bool isHalfTileSpikes = false;
};

/// For each tile type of a layer, those of its parts that are terrain.
using LayerTilePartMaterials = std::vector<std::vector<TilePartMaterial>>;

inline bool hasTerrain(const LayerTilePartMaterials& layer) {
    return std::ranges::any_of(layer, [](const std::vector<TilePartMaterial>& tileType) { return !tileType.empty(); });
}

/// The level is sound, but neither its names nor the options say what its terrain is.
struct NoTerrainError : ImportError {
    using ImportError::ImportError;
};

/// One for each layer. Refuses a level in which nothing is solid, and warns of a given name that gave no terrain.
std::vector<LayerTilePartMaterials> detectTerrain(const ImportedLevel& level, const LevelImportOptions& options,
                                                  Diagnostics& diagnostics);

} // namespace ledgehound::levels
