#pragma once

#include <ledgehound/io/levels/level.hpp>
#include <ledgehound/io/levels/options.hpp>

namespace ledgehound::levels {

/// What a part of a brush is taken for, and the name that said so.
struct Meaning {
    Material material{};
    std::string because;
    /// The index of the brush's collider. With none, it is the brush's whole area.
    std::optional<std::size_t> collider;
    /// Spikes with no collider fill the half of the brush's area that they stand on.
    bool spikes = false;
};

/// For each brush of a layer, those of its parts that are terrain.
using LayerMeanings = std::vector<std::vector<Meaning>>;

inline bool givesTerrain(const LayerMeanings& layer) {
    return std::ranges::any_of(layer, [](const std::vector<Meaning>& brush) { return !brush.empty(); });
}

/// The level is sound, but neither its names nor the options say what its terrain is.
struct NoTerrainFound : Refusal {
    using Refusal::Refusal;
};

/// One for each layer. Refuses a level in which nothing is solid, and warns of a given name that gave no terrain.
std::vector<LayerMeanings> detectTerrain(const Level& level, const LevelOptions& options, Diagnostics& diagnostics);

} // namespace ledgehound::levels
