#pragma once

#include <ledgehound/io/levels/level.hpp>

#include <map>

namespace ledgehound::levels {

/// A thing's class and properties.
Labels labelsOf(const Value& thing);

/// Makes brushes of a Tiled map's tiles and objects, through its tilesets and templates.
class TiledBrushes {
public:
    TiledBrushes(const Value& map, Level& level);

    /// For a tile id with its flip bits, from the bottom left corner of its cell.
    Brush tile(std::uint32_t id, const Value& user);
    /// From the object's own x and y.
    Brush object(const Value& placed);
    /// The image of an image layer, if it has one.
    std::optional<Scenery::Frame> wholeImage(const Value& owner);

private:
    const Value& external(const Value& name);
    const Value& tilesetOf(const Value& entry);
    const Value& listedTile(const Value& tileset, std::uint32_t local);
    /// Nothing if `owner` has no image file. Its source is empty if the image's size is not known.
    std::optional<Scenery::Frame> imageOf(const Value& owner);
    std::optional<Scenery::Frame> frameOf(const Value& tileset, std::uint32_t local);
    /// The frames of a tile's animation, or else its one frame.
    std::vector<Scenery::Frame> framesOf(const Value& tileset, std::uint32_t local);
    Vec2 sizeOf(const Value& tileset, std::uint32_t local);
    /// The tile `id` of the tileset `entry`, drawn into `target`.
    Brush tileIn(const Box& target, const Value& entry, std::uint32_t id);

    const Value& map_;
    Level& level_;
    std::map<std::filesystem::path, Value> files_;
    /// For each tileset, the tiles that it says something of, by id.
    std::map<const Value*, std::map<std::string_view, const Value*>> listed_;
};

} // namespace ledgehound::levels
