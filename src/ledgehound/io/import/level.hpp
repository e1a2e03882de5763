#pragma once

#include <ledgehound/defs/room/scenery.hpp>
#include <ledgehound/io/import/images.hpp>
#include <ledgehound/io/import/json_node.hpp>
#include <ledgehound/io/import/labels.hpp>
#include <ledgehound/io/import/quota.hpp>
#include <ledgehound/io/limits.hpp>

#include <map>
#include <optional>

/// A level as its editor has it, before anything is known of what it means. Places are pixels, with y downward.
namespace ledgehound::levels {

inline constexpr int maxLevelSideInCells = limits::maxLevelSideCells;
inline constexpr std::size_t maxImportedCellCount = limits::maxRoomCells;

/// An object's outline, or one of a tile's collision shapes, which has labels of its own.
struct ImportedCollider {
    TerrainShape shape;
    ImportLabels labels;
};

struct PlacedSprite {
    Scenery::Sprite sprite;
    Vec2 centre;
};

/// One kind of tile, or one object. Its places are from where it is put.
struct ImportedTileType {
    ImportLabels labels;
    Box area;
    std::vector<ImportedCollider> colliders;
    /// The colliders come from its tileset, which marks it as something to collide with.
    bool hasTilesetColliders = false;
    /// An object that is a tile, and so may be only a picture.
    bool isTileObject = false;
    /// Where a tile's bottom edge faces once it is flipped.
    Vec2 bottomEdgeDirection{0, 1};
    std::vector<PlacedSprite> sprites;
    /// Where it is in its file.
    JsonNode sourceNode;
};

struct TileInstance {
    Vec2 positionInPixels;
    std::size_t tileTypeIndex = 0;
};

enum class ImportedLayerKind : std::uint8_t { Tiles, Objects, IntGrid, Image };

struct ImportedLayer {
    std::string name;
    ImportedLayerKind kind{};
    ImportLabels labels;
    /// The side of its cells, if it has a grid of its own.
    std::optional<double> gridCellSize;
    bool visible = true;
    /// Its alpha is the layer's opacity.
    Color tint;
    Scenery::ParallaxScrolling scrolling;
    /// Its pictures are scaled by this about the level's origin.
    double spriteScale = 1;
    /// Tiles are drawn in order of their y times this y, then of their x times this x, and then as listed.
    Vec2 drawOrderSigns;
    std::vector<ImportedTileType> tileTypes;
    std::vector<TileInstance> instances;
};

struct ImportedLevel {
    std::string name;
    /// Where it is in its file.
    JsonNode sourceNode;
    /// Of the layers that have no grid of their own.
    Vec2 cellSizeInPixels;
    /// An infinite map has none: it is as large as what is in it.
    std::optional<Box> bounds;
    std::optional<Color> backgroundColor;
    /// Back to front.
    std::vector<ImportedLayer> layers;
    LevelImageFiles images;
    /// Each effect that is not drawn, such as "text objects", and the first place that asks for it.
    std::map<std::string, JsonNode> unsupportedEffects;
};

/// Limits on a level's size after decompression and after its templates, tiles and groups are expanded.
struct LevelImportLimits {
    ImportLimitCounter layerLimit{limits::maxLevelLayers, "layers"};
    ImportLimitCounter cellLimit{limits::maxLayerCells, "cells in all its layers"};
    ImportLimitCounter tileLimit{limits::maxLevelTiles, "tiles in all its layers"};
    ImportLimitCounter detailItemLimit{limits::maxLevelDetailItems, "objects, kinds of tile, properties and corners"};

    void countAgainstLimits(const ImportLabels& labels, const JsonNode& where) {
        constexpr std::size_t usualName = 64;
        for (const ImportLabel& label : labels) detailItemLimit.consume(1 + label.name.size() / usualName, where);
    }
    void countAgainstLimits(const ImportedTileType& tileType, const JsonNode& where) {
        detailItemLimit.consume(1, where);
        countAgainstLimits(tileType.labels, where);
        for (const ImportedCollider& collider : tileType.colliders) {
            detailItemLimit.consume(1 + collider.shape.points.size(), where);
            countAgainstLimits(collider.labels, where);
        }
        for (const PlacedSprite& placed : tileType.sprites) detailItemLimit.consume(placed.sprite.frames.size(), where);
    }
};

ImportedLevel readTiledMap(const JsonNode& map);
/// The project's levels of that name, or with none all of them. Refuses it if there is none.
std::vector<const JsonNode*> findLdtkLevels(const JsonNode& project, std::string_view name);
ImportedLevel readLdtkLevel(const JsonNode& project, const JsonNode& listed);

/// Refuses a grid that is past the limits.
std::size_t validateAndCountCells(Vec2 size, const JsonNode& sourceNode);

/// Each part of one times the same part of the other.
constexpr Vec2 multiplyComponents(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }

} // namespace ledgehound::levels
