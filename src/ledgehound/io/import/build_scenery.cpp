#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/import/build_scenery.hpp>

#include <fmt/format.h>

namespace ledgehound::levels {
namespace {

std::vector<TileInstance> sortedByDrawOrder(const ImportedLayer& layer) {
    std::vector<TileInstance> instances = layer.instances;
    std::ranges::stable_sort(instances, {}, [&](const TileInstance& instance) {
        return std::pair{instance.positionInPixels.y * layer.drawOrderSigns.y,
                         instance.positionInPixels.x * layer.drawOrderSigns.x};
    });
    return instances;
}

class SceneryBuilder {
public:
    SceneryBuilder(const ImportedLevel& level, const LevelTransform& levelTransform,
                   const std::set<const ImportedTileType*>& actors)
        : levelTransform_(levelTransform), actors_(actors), scenery_{level.backgroundColor, level.images.paths()} {
        for (const std::string& image : scenery_.images) imageExists_.push_back(pathExists(image));
    }

    /// False if it would make too many pictures to draw.
    bool add(const ImportedLayer& layer, const LayerTilePartMaterials& terrainParts) {
        if (!layer.visible || layer.tint.alpha == 0) return true;
        // Terrain never moves, so neither does its picture.
        const bool terrain = hasTerrain(terrainParts);
        const double spriteScale = terrain ? 1 : layer.spriteScale;
        Scenery::Layer drawn{terrain ? Scenery::ParallaxScrolling{} : layer.scrolling};
        drawn.scrolling.origin = levelTransform_.toTiles(layer.scrolling.origin);

        // Each tile type's sprites, with their centres in pixels from its position.
        std::vector<std::vector<Scenery::SpriteInstance>> parts(layer.tileTypes.size());
        for (std::size_t index = 0; index < parts.size(); ++index)
            for (const PlacedSprite& placed : layer.tileTypes[index].sprites) {
                if (actors_.contains(&layer.tileTypes[index]) || !hasImages(placed.sprite)) continue;
                parts[index].push_back({drawn.sprites.size(), placed.centre});
                Scenery::Sprite& sprite = drawn.sprites.emplace_back(placed.sprite);
                sprite.size = sizeInTiles(sprite) * spriteScale;
                sprite.tint = multiplyColors(sprite.tint, layer.tint);
                sprite.depictsTerrain = !terrainParts[index].empty();
            }
        for (const TileInstance& instance : layer.instances) count_ += parts[instance.tileTypeIndex].size();
        if (count_ > limits::maxDrawnTiles) return false;
        if (drawn.sprites.empty()) return true;
        for (const TileInstance& instance : sortedByDrawOrder(layer))
            for (const Scenery::SpriteInstance& part : parts[instance.tileTypeIndex])
                drawn.instances.push_back(
                    {part.sprite, levelTransform_.toTiles((instance.positionInPixels + part.centre) * spriteScale)});
        scenery_.layers.push_back(std::move(drawn));
        return true;
    }

    std::shared_ptr<const Scenery> finish(const SourceLocation& source, Diagnostics& diagnostics) {
        const bool plain = scenery_.layers.empty();
        if (!missingImages_.empty())
            diagnostics.warn(source,
                             fmt::format("the image '{}'{} missing, so {}", scenery_.images[*missingImages_.begin()],
                                         missingImages_.size() == 1
                                             ? " is"
                                             : fmt::format(" and {} more are", missingImages_.size() - 1),
                                         plain ? "the level is drawn plain" : "some pictures are left out"));
        return plain ? nullptr : std::make_shared<const Scenery>(std::move(scenery_));
    }

private:
    bool hasImages(const Scenery::Sprite& sprite) {
        bool all = true;
        for (const Scenery::Frame& frame : sprite.frames)
            if (!imageExists_[frame.image]) {
                missingImages_.insert(frame.image);
                all = false;
            }
        return all;
    }

    /// A cell need not be square, and a picture on its side has its width along the cell's height.
    Vec2 sizeInTiles(const Scenery::Sprite& sprite) const {
        Vec2 tile = levelTransform_.tileSizeInPixels();
        if (std::abs(std::remainder(sprite.rotationDegrees, 180)) > 45) std::swap(tile.x, tile.y);
        return {sprite.size.x / tile.x, sprite.size.y / tile.y};
    }

    const LevelTransform& levelTransform_;
    const std::set<const ImportedTileType*>& actors_;
    Scenery scenery_;
    std::vector<bool> imageExists_;
    std::set<std::size_t> missingImages_;
    std::size_t count_ = 0;
};

} // namespace

std::shared_ptr<const Scenery> buildScenery(const ImportedLevel& level,
                                            std::span<const LayerTilePartMaterials> terrainParts,
                                            const LevelTransform& levelTransform,
                                            const std::set<const ImportedTileType*>& actors, Diagnostics& diagnostics) {
    SceneryBuilder builder{level, levelTransform, actors};
    for (std::size_t index = 0; index < terrainParts.size(); ++index)
        if (!builder.add(level.layers[index], terrainParts[index])) {
            diagnostics.warn(level.sourceNode.source(), "it has too many tiles to draw, so it is drawn plain");
            return nullptr;
        }
    for (const auto& [effect, place] : level.unsupportedEffects)
        diagnostics.warn(place.source(), fmt::format("{} are not drawn", effect));
    return builder.finish(level.sourceNode.source(), diagnostics);
}

} // namespace ledgehound::levels
