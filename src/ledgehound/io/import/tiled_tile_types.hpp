#pragma once

#include <ledgehound/io/import/level.hpp>

#include <map>

namespace ledgehound::levels {

/// A thing's class and properties.
ImportLabels readTiledLabels(const JsonNode& thing);

/// Reads a Tiled map's tiles and objects as tile types, through its tilesets and templates.
class TiledTileTypeReader {
public:
    TiledTileTypeReader(const JsonNode& map, ImportedLevel& level);

    /// For a tile id with its flip bits, from the bottom left corner of its cell.
    ImportedTileType readTile(std::uint32_t id, const JsonNode& user);
    /// From the object's own x and y.
    ImportedTileType readPlacedObject(const JsonNode& placed);
    /// The image of an image layer, if it has one.
    std::optional<Scenery::Frame> readLayerImage(const JsonNode& owner);

private:
    const JsonNode& loadExternalFile(const JsonNode& name);
    const JsonNode& resolveTileset(const JsonNode& entry);
    const JsonNode& findTileEntry(const JsonNode& tileset, std::uint32_t local);
    /// Nothing if `owner` has no image file. Its source is empty if the image's size is not known.
    std::optional<Scenery::Frame> readImage(const JsonNode& owner);
    std::optional<Scenery::Frame> readTileFrame(const JsonNode& tileset, std::uint32_t local);
    /// The frames of a tile's animation, or else its one frame.
    std::vector<Scenery::Frame> readTileAnimation(const JsonNode& tileset, std::uint32_t local);
    Vec2 sizeInPixels(const JsonNode& tileset, std::uint32_t local);
    /// The tile `id` of the tileset `entry`, drawn into `target`.
    ImportedTileType makeTileType(const Box& target, const JsonNode& entry, std::uint32_t id);

    const JsonNode& map_;
    ImportedLevel& level_;
    std::map<std::filesystem::path, JsonNode> externalFileCache_;
    /// For each tileset, the tiles that it says something of, by id.
    std::map<const JsonNode*, std::map<std::string_view, const JsonNode*>> tileEntries_;
};

} // namespace ledgehound::levels
