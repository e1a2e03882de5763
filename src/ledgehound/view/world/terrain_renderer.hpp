#pragma once

#include <ledgehound/defs/room/room.hpp>
#include <ledgehound/physics/terrain.hpp>
#include <ledgehound/view/gfx/chunked_texture.hpp>
#include <ledgehound/view/gfx/texture_cache.hpp>

namespace ledgehound {

enum class TerrainRenderMode : std::uint8_t {
    Opaque,
    /// Over an imported level's own pictures: rock lets them show through, and there are no ornaments.
    Overlay
};

/// The terrain, painted in square patches as they come into view, and the moving platforms.
class TerrainRenderer {
public:
    explicit TerrainRenderer(TerrainRenderMode mode = TerrainRenderMode::Opaque) : mode_(mode) {}

    /// Call when the terrain may have changed. Only the patches near a change are painted again.
    void invalidate() { dirty_ = true; }
    /// `terrain` is what was built from `def`.
    void draw(const DrawContext& screen, const TerrainDef& def, const Terrain& terrain, Biome biome = Biome::Dusk);
    /// They are shown `blend` of the way to where they end the tick `last`.
    void drawPlatforms(const DrawContext& screen, const Terrain& terrain, Tick last, double blend);

private:
    /// A patch's column and row.
    using ChunkCoord = std::pair<int, int>;
    struct Chunk {
        ChunkedTexture picture;
        Box area;
    };

    void invalidateChangedChunks(const TerrainDef& def, int chunkTiles);

    TerrainRenderMode mode_;
    /// What the patches are pictures of.
    TerrainDef cachedTerrain_;
    bool dirty_ = true;
    Biome biome_ = Biome::Dusk;
    double scale_ = 0;
    std::map<ChunkCoord, Chunk> chunks_;
    TextureCache<double> platformTextures_{64};
};

/// Darkens the bottom of the room, so that a pit looks like one. It goes over whatever falls in.
void drawBottomFade(const DrawContext& screen);

} // namespace ledgehound
