#pragma once

#include <ledgehound/defs/scenery.hpp>
#include <ledgehound/defs/terrain.hpp>
#include <ledgehound/io/levels/document.hpp>

#include <optional>

/// A level as its editor has it, before anything is known of what it means. Places are pixels, with y downward.
namespace ledgehound::levels {

inline constexpr int longestSide = 8192;
/// Of the room, and of all its layers' tiles together.
inline constexpr std::size_t mostCells = 25'000'000;

/// A name, a class, a tag, an IntGrid value or a property. Only a property can be switched off.
struct Label {
    std::string name;
    bool on = true;
    bool property = false;
};
using Labels = std::vector<Label>;

/// One kind of tile, or one object.
struct Brush {
    Labels labels;
    /// The area of its tile or object, and its collision shapes if it has any, from where it is put.
    Box area;
    std::vector<Shape> shapes;
    /// The shapes come from its tileset, which marks it as something to collide with.
    bool shapedTile = false;
    std::optional<Scenery::Cutting> picture;
    /// Where it is in its file.
    Value written;
};

struct Dab {
    Vec2 at;
    std::size_t brush = 0;
};

enum class LayerKind : std::uint8_t { Tiles, Objects, Values };

struct Layer {
    std::string name;
    LayerKind kind{};
    Labels labels;
    bool visible = true;
    std::vector<Brush> brushes;
    std::vector<Dab> dabs;
};

struct Level {
    std::string name;
    /// Where it is in its file.
    Value written;
    Vec2 cell;
    Box bounds;
    /// Back to front.
    std::vector<Layer> layers;
    std::vector<std::string> images;

    std::size_t imageAt(const std::filesystem::path& path) {
        const auto known = std::ranges::find(images, path.string());
        if (known != images.end()) return static_cast<std::size_t>(known - images.begin());
        images.push_back(path.string());
        return images.size() - 1;
    }
};

Level readTiled(const Value& map);
/// The level of that name, or with none the first.
Level readLdtk(const Value& project, std::string_view name);

/// Refuses a grid that is past the limits.
std::size_t cellsIn(Vec2 size, const Value& written);

} // namespace ledgehound::levels
