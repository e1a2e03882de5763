#include <ledgehound/view/gfx/palette.hpp>
#include <ledgehound/view/world/terrain_paint.hpp>
#include <ledgehound/view/world/terrain_props.hpp>
#include <ledgehound/view/world/terrain_renderer.hpp>

#include <optional>
#include <utility>

namespace ledgehound {
namespace {

/// Below this scale, stones and grass are too small to see and too many to paint.
constexpr double minDetailedPixelsPerTile = 16;

/// The side of a patch, in tiles. It grows as tiles shrink, so that a window never holds many.
int chunkSizeInTiles(double scale) {
    constexpr double leastPixels = 96;
    return std::max(3, static_cast<int>(std::ceil(leastPixels / scale)));
}

Box chunkBounds(std::pair<int, int> place, int tiles) {
    return Box::fromCentre(Vec2{place.first + 0.5, place.second + 0.5} * tiles, Vec2{1, 1} * tiles);
}

std::vector<std::pair<int, int>> chunksOverlapping(const Box& area, int tiles) {
    const auto indexOf = [&](double position) { return static_cast<int>(std::floor(position / tiles)); };
    std::vector<std::pair<int, int>> places;
    for (int row = indexOf(area.min.y); row <= indexOf(area.max.y); ++row)
        for (int column = indexOf(area.min.x); column <= indexOf(area.max.x); ++column)
            places.emplace_back(column, row);
    return places;
}

/// The bounding box of the cells that differ. The grids must have the same size.
std::optional<Box> changedCellBounds(const TerrainDef& before, const TerrainDef& after) {
    std::optional<Box> changed;
    for (int y = 0; y < after.height; ++y)
        for (int x = 0; x < after.width; ++x)
            if (const Box cell = Box::fromCentre({x + 0.5, y + 0.5}, {1, 1}); before.at(x, y) != after.at(x, y))
                changed = changed.value_or(cell).expandedToInclude(cell);
    return changed;
}

} // namespace

void TerrainRenderer::invalidateChangedChunks(const TerrainDef& def, const Terrain& terrain, int chunkTiles) {
    if (def.width != lastPaintedTerrainDef_.width || def.height != lastPaintedTerrainDef_.height ||
        def.shapes != lastPaintedTerrainDef_.shapes) {
        chunks_.clear();
    } else if (const auto changed = changedCellBounds(lastPaintedTerrainDef_, def)) {
        // A decoration can extend into a patch, and also depends on the free space around it.
        // A platform's supports depend on both its ends, and on what is above and below it.
        const Vec2 supportReach{0, TerrainGeometry::maxSupportLength};
        const Box column = changed->expanded(2 * terrainPaintMargin).expanded(supportReach);
        Box near = column;
        for (const Edge& edge : terrain.edges())
            if (edge.material == TerrainMaterial::OneWay && edge.bounds.overlaps(column))
                near = near.expandedToInclude(edge.bounds.expanded(terrainPaintMargin).expanded(supportReach));
        // The lowest rows shape pits of any width, and the top row decides whether the room has a roof.
        const bool low = changed->min.y < TerrainGeometry::maxPitShadingRows;
        const bool high = changed->max.y == def.height;
        std::erase_if(chunks_, [&](const auto& chunk) {
            const Box area = chunkBounds(chunk.first, chunkTiles);
            return area.overlaps(near) || (low && area.min.y < TerrainGeometry::maxPitShadingRows) ||
                   (high && area.max.y > def.height - terrainPaintMargin);
        });
    }
    lastPaintedTerrainDef_ = def;
}

void TerrainRenderer::draw(const DrawContext& screen, const TerrainDef& def, const Terrain& terrain, Biome biome) {
    if (cachedPixelsPerTile_ != screen.pixelsPerTile() || biome_ != biome) chunks_.clear();
    const bool settled = !terrainMayHaveChanged_ && !chunks_.empty();
    cachedPixelsPerTile_ = screen.pixelsPerTile();
    biome_ = biome;
    const int tiles = chunkSizeInTiles(cachedPixelsPerTile_);
    if (std::exchange(terrainMayHaveChanged_, false)) invalidateChangedChunks(def, terrain, tiles);

    const auto chunkAt = [&](ChunkCoord place) -> const Chunk& {
        const auto [found, isNew] = chunks_.try_emplace(place);
        const Box area = chunkBounds(place, tiles);
        if (!isNew) return found->second;
        if (const TerrainGeometry geometry(def, terrain, area.expanded(terrainPaintMargin)); !geometry.empty()) {
            Canvas canvas(area, cachedPixelsPerTile_);
            if (mode_ == TerrainRenderMode::Overlay)
                paintTerrainOverlay(canvas, geometry, biomeStyle(biome), terrain.size());
            else if (cachedPixelsPerTile_ < minDetailedPixelsPerTile)
                paintTerrainLowDetail(canvas, geometry, biomeStyle(biome), 1 / cachedPixelsPerTile_);
            else
                paintTerrain(canvas, geometry, terrain, biomeStyle(biome));
            found->second = {{screen.renderer(), canvas.toBitmap()}, canvas.area()};
        }
        return found->second;
    };

    const Camera& camera = screen.camera();
    const std::size_t known = chunks_.size();
    for (const ChunkCoord& place : chunksOverlapping(camera.visibleArea(), tiles)) {
        const auto& [picture, area] = chunkAt(place);
        if (picture.size().x == 0) continue;
        // Only a huge patch has fewer pixels than it covers.
        const double stretch = std::round(area.size().x * cachedPixelsPerTile_) / picture.size().x;
        picture.draw(screen, camera.toScreen({area.min.x, area.max.y}), camera.viewport, stretch);
    }

    // A frame with nothing else to paint prepares one off-screen patch, so that no frame must paint a whole column.
    if (settled && chunks_.size() == known)
        for (const ChunkCoord& place : chunksOverlapping(camera.visibleArea().expanded(tiles), tiles))
            if (!chunks_.contains(place) && chunkAt(place).picture.size().x > 0) break;
    const Box kept = camera.visibleArea().expanded(3 * tiles);
    std::erase_if(chunks_, [&](const auto& chunk) { return !chunkBounds(chunk.first, tiles).overlaps(kept); });
}

void TerrainRenderer::drawMovingPlatforms(const DrawContext& screen, const Terrain& terrain, Tick last, double blend) {
    for (const MovingPlatform& platform : terrain.platforms()) {
        if (!screen.isVisible(platform.bounds().expanded(1))) continue;
        const auto stops = platform.stops();
        for (std::size_t leg = 0; leg + 1 < stops.size() && leg < (stops.size() + 1) / 2; ++leg) {
            const int dots = static_cast<int>(distance(stops[leg].at, stops[leg + 1].at) * 2) + 1;
            for (int dot = 0; dot <= dots; ++dot)
                screen.fillWorldRect(
                    Box::fromCentre(lerp(stops[leg].at, stops[leg + 1].at, 1.0 * dot / dots), {0.06, 0.06}),
                    withOpacity(palette::steel, 0.4));
        }
        const double half = platform.width() / 2;
        const auto paint = [&] {
            Canvas canvas({{-half - 0.1, -0.7}, {half + 0.1, 0.1}}, screen.pixelsPerTile());
            paintMovingPlatform(canvas, half);
            return screen.createTexture(canvas);
        };
        screen.drawTextureInWorld(platformTextures_.get(screen, half, paint),
                                  lerp(platform.positionAt(last - 1), platform.positionAt(last), blend));
    }
}

void drawRoomBottomFade(const DrawContext& screen) {
    constexpr int bands = 16;
    constexpr Range depths{-0.1, 0.6};
    const Box visible = screen.camera().visibleArea();
    const auto heightOf = [&](int band) { return depths.min + depths.size() * band / bands; };
    screen.fillWorldRect({visible.min, {visible.max.x, std::max(visible.min.y, depths.min)}}, palette::nearBlack);
    for (int band = 0; band < bands; ++band)
        screen.fillWorldRect({{visible.min.x, heightOf(band)}, {visible.max.x, heightOf(band + 1)}},
                             withOpacity(palette::nearBlack, std::pow(1 - (band + 0.5) / bands, 1.5)));
}

} // namespace ledgehound
