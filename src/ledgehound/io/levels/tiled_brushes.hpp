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
    /// From its layer's origin.
    Brush object(const Value& placed);

private:
    const Value& external(const Value& name);
    const Value& tilesetOf(const Value& entry);
    const Value& listedTile(const Value& tileset, const std::string& id);
    Brush tileOf(const Value& entry, std::uint32_t id);

    const Value& map_;
    Level& level_;
    std::map<std::filesystem::path, Value> files_;
    /// For each tileset, the tiles that it says something of, by id.
    std::map<const Value*, std::map<std::string_view, const Value*>> listed_;
};

} // namespace ledgehound::levels
