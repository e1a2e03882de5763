#pragma once

#include <ledgehound/io/import/level.hpp>

namespace ledgehound::levels {

enum class TileRenderMode : std::uint8_t { Cover, FitInside, Repeat, Stretch, Cropped, Uncropped, NineSlice };
constexpr auto enumValueNames(TileRenderMode) {
    return names("Cover", "FitInside", "Repeat", "Stretch", "FullSizeCropped", "FullSizeUncropped", "NineSlice");
}

/// How LDtk fits a picture to an area of another size.
struct LdtkTileFitSettings {
    TileRenderMode mode = TileRenderMode::FitInside;
    /// The point at which the two line up, as fractions of their sizes from the top left.
    Vec2 pivot;
    /// For `NineSlice`: top, right, bottom and left.
    std::span<const double> nineSliceBorders;
};

/// The pieces of `tile` that show in `area`. If there are too many, the error is reported at `where`.
std::vector<PlacedSprite> fitTileToArea(const Scenery::Frame& tile, const Box& area, const LdtkTileFitSettings& fit,
                                        LevelImportLimits& importLimits, const JsonNode& where);

} // namespace ledgehound::levels
