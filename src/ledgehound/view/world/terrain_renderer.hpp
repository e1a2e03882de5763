#pragma once

#include <ledgehound/defs/room/room.hpp>
#include <ledgehound/physics/terrain.hpp>
#include <ledgehound/view/gfx/chunked_texture.hpp>
#include <ledgehound/view/gfx/texture_cache.hpp>

namespace ledgehound {

enum class TerrainRenderMode : std::uint8_t {
    Opaque,
    /// For drawing over an imported level's images: rock is translucent, and there are no decorations.
    Overlay
};

/// The terrain, painted in square patches as they come into view, and the moving platforms.
class TerrainRenderer {
public:
    explicit TerrainRenderer(TerrainRenderMode mode = TerrainRenderMode::Opaque) : mode_(mode) {}

    /// Call when the terrain may have changed. Only the patches near a change are painted again.
    void invalidate() { terrainMayHaveChanged_ = true; }
    /// `terrain` is what was built from `def`.
    void draw(const DrawContext& screen, const TerrainDef& def, const Terrain& terrain, Biome biome = Biome::Dusk);
    /// Draws the platforms interpolated by `blend` toward their positions at the end of tick `last`.
    void drawMovingPlatforms(const DrawContext& screen, const Terrain& terrain, Tick last, double blend);

private:
    /// A patch's column and row.
    using ChunkCoord = std::pair<int, int>;
    struct Chunk {
        ChunkedTexture picture;
        Box area;
    };

    void invalidateChangedChunks(const TerrainDef& def, const Terrain& terrain, int chunkTiles);

    TerrainRenderMode mode_;
    /// The terrain that the cached patches were painted from.
    TerrainDef lastPaintedTerrainDef_;
    bool terrainMayHaveChanged_ = true;
    Biome biome_ = Biome::Dusk;
    double cachedPixelsPerTile_ = 0;
    std::map<ChunkCoord, Chunk> chunks_;
    TextureCache<double> platformTextures_{64};
};

/// Darkens the bottom of the room, so that pits are recognisable. Draw it after the actors.
void drawRoomBottomFade(const DrawContext& screen);

} // namespace ledgehound
