#pragma once

#include <ledgehound/view/world/hidden_terrain.hpp>
#include <ledgehound/view/world/scenery_textures.hpp>
#include <ledgehound/view/world/terrain_renderer.hpp>

namespace ledgehound {

/// Draws an imported level with its own pictures. It must not outlive its renderer.
class SceneryRenderer {
public:
    /// False if there is no scenery, or none of its images can be read: the level must then be drawn plain.
    /// `seconds` is the time of its animations.
    bool draw(const DrawContext& screen, const std::shared_ptr<const Scenery>& scenery, double seconds);

    /// Draws the terrain that those pictures do not show. `terrain` is what was built from `def`.
    void drawTerrainWithoutArt(const DrawContext& screen, const TerrainDef& def, const Terrain& terrain, Biome biome);
    /// Call when the terrain may have changed.
    void invalidateTerrain() { terrainWithoutArtDef_.reset(); }

private:
    /// One for each frame of a sprite.
    using FrameTextures = std::vector<SceneryTextureCache::Texture>;

    void load(SDL_Renderer* renderer);

    std::shared_ptr<const Scenery> scenery_;
    /// By layer, and then by sprite. Empty if there is nothing to draw.
    std::vector<std::vector<FrameTextures>> textures_;
    std::vector<ScenerySpriteCoverage> spriteCoverage_;

    std::optional<TerrainDef> terrainWithoutArtDef_;
    /// Null if no terrain is hidden.
    std::unique_ptr<const Terrain> terrainWithoutArt_;
    TerrainRenderer terrainRenderer_{TerrainRenderMode::Overlay};
};

} // namespace ledgehound
