#pragma once

#include <ledgehound/defs/room.hpp>
#include <ledgehound/physics/terrain.hpp>
#include <ledgehound/view/album.hpp>
#include <ledgehound/view/mosaic.hpp>

namespace ledgehound {

enum class GroundStyle : std::uint8_t {
    Opaque,
    /// Over an imported level's own pictures: rock lets them show through, and there are no ornaments.
    Overlay
};

/// The terrain, painted in square patches as they come into view, and the moving platforms.
class Ground {
public:
    explicit Ground(GroundStyle style = GroundStyle::Opaque) : style_(style) {}

    /// Call when the terrain may have changed. Only the patches near a change are painted again.
    void forget() { stale_ = true; }
    /// `terrain` is what was built from `def`.
    void draw(const Screen& screen, const TerrainDef& def, const Terrain& terrain, Biome biome = Biome::Dusk);
    /// They are shown `blend` of the way to where they end the tick `last`.
    void drawPlatforms(const Screen& screen, const Terrain& terrain, Tick last, double blend);

private:
    /// A patch's column and row.
    using Place = std::pair<int, int>;
    struct Patch {
        Mosaic picture;
        Box area;
    };

    void forgetChanges(const TerrainDef& def, int patchTiles);

    GroundStyle style_;
    /// What the patches are pictures of.
    TerrainDef painted_;
    bool stale_ = true;
    Biome biome_ = Biome::Dusk;
    double scale_ = 0;
    std::map<Place, Patch> patches_;
    Album<double> decks_{64};
};

/// Darkens the bottom of the room, so that a pit looks like one. It goes over whatever falls in.
void drawDepths(const Screen& screen);

} // namespace ledgehound
