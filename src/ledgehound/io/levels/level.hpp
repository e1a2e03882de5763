#pragma once

#include <ledgehound/defs/scenery.hpp>
#include <ledgehound/defs/terrain.hpp>
#include <ledgehound/io/levels/allowance.hpp>
#include <ledgehound/io/levels/document.hpp>
#include <ledgehound/io/limits.hpp>

#include <map>
#include <optional>

/// A level as its editor has it, before anything is known of what it means. Places are pixels, with y downward.
namespace ledgehound::levels {

inline constexpr int longestSide = limits::levelSide;
inline constexpr std::size_t mostCells = limits::cells;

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
    std::map<std::string, std::size_t> imagesByPath;

    std::size_t imageAt(const std::filesystem::path& path) {
        const auto [known, fresh] = imagesByPath.try_emplace(path.string(), images.size());
        if (fresh) images.push_back(known->first);
        return known->second;
    }
};

/// What a level may come to, once it is unpacked and its templates, tiles and groups are filled in.
struct Allowances {
    Allowance layers{limits::layers, "layers"};
    Allowance cells{limits::layerCells, "cells in all its layers"};
    Allowance tiles{limits::tiles, "tiles in all its layers"};
    Allowance details{limits::details, "objects, kinds of tile, properties and corners"};

    void spendOn(const Labels& labels, const Value& where) {
        constexpr std::size_t usualName = 64;
        for (const Label& label : labels) details.spend(1 + label.name.size() / usualName, where);
    }
    /// Each brush is also matched against the labels of its layer.
    void spendOn(const Brush& brush, const Layer& layer, const Value& where) {
        details.spend(1, where);
        spendOn(brush.labels, where);
        spendOn(layer.labels, where);
        for (const Shape& shape : brush.shapes) details.spend(1 + shape.points.size(), where);
    }
};

Level readTiled(const Value& map);
/// The level of that name, or with none the first.
Level readLdtk(const Value& project, std::string_view name);

/// Refuses a grid that is past the limits.
std::size_t cellsIn(Vec2 size, const Value& written);

} // namespace ledgehound::levels
