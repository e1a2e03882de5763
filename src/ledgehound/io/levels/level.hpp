#pragma once

#include <ledgehound/defs/scenery.hpp>
#include <ledgehound/io/levels/allowance.hpp>
#include <ledgehound/io/levels/document.hpp>
#include <ledgehound/io/levels/images.hpp>
#include <ledgehound/io/levels/labels.hpp>
#include <ledgehound/io/limits.hpp>

#include <map>
#include <optional>

/// A level as its editor has it, before anything is known of what it means. Places are pixels, with y downward.
namespace ledgehound::levels {

inline constexpr int longestSide = limits::levelSide;
inline constexpr std::size_t mostCells = limits::cells;

/// An object's outline, or one of a tile's collision shapes, which has labels of its own.
struct Collider {
    Shape shape;
    Labels labels;
};

struct PlacedSprite {
    Scenery::Sprite sprite;
    Vec2 centre;
};

/// One kind of tile, or one object. Its places are from where it is put.
struct Brush {
    Labels labels;
    Box area;
    std::vector<Collider> colliders;
    /// The colliders come from its tileset, which marks it as something to collide with.
    bool shapedTile = false;
    /// An object that is a tile, and so may be only a picture.
    bool tileObject = false;
    /// Where a tile's bottom edge faces once it is flipped.
    Vec2 down{0, 1};
    std::vector<PlacedSprite> sprites;
    /// Where it is in its file.
    Value written;
};

struct Dab {
    Vec2 at;
    std::size_t brush = 0;
};

enum class LayerKind : std::uint8_t { Tiles, Objects, Values, Image };

struct Layer {
    std::string name;
    LayerKind kind{};
    Labels labels;
    /// The side of its cells, if it has a grid of its own.
    std::optional<double> grid;
    bool visible = true;
    /// Its alpha is the layer's opacity.
    Color tint;
    Scenery::Scrolling scrolling;
    /// Its pictures are scaled by this about the level's origin.
    double zoom = 1;
    /// Dabs are drawn in order of their y times this y, then of their x times this x, and then as they are listed.
    Vec2 drawOrder;
    std::vector<Brush> brushes;
    std::vector<Dab> dabs;
};

struct Level {
    std::string name;
    /// Where it is in its file.
    Value written;
    /// Of the layers that have no grid of their own.
    Vec2 cell;
    /// An infinite map has none: it is as large as what is in it.
    std::optional<Box> bounds;
    std::optional<Color> background;
    /// Back to front.
    std::vector<Layer> layers;
    ImageFiles images;
    /// Each effect that is not drawn, such as "text objects", and the first place that asks for it.
    std::map<std::string, Value> undrawn;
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
    void spendOn(const Brush& brush, const Value& where) {
        details.spend(1, where);
        spendOn(brush.labels, where);
        for (const Collider& collider : brush.colliders) {
            details.spend(1 + collider.shape.points.size(), where);
            spendOn(collider.labels, where);
        }
        for (const PlacedSprite& placed : brush.sprites) details.spend(placed.sprite.frames.size(), where);
    }
};

Level readTiled(const Value& map);
/// The project's levels of that name, or with none all of them. Refuses it if there is none.
std::vector<const Value*> ldtkLevelsOf(const Value& project, std::string_view name);
Level readLdtk(const Value& project, const Value& listed);

/// Refuses a grid that is past the limits.
std::size_t cellsIn(Vec2 size, const Value& written);

/// Each part of one times the same part of the other.
constexpr Vec2 timesEach(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }

} // namespace ledgehound::levels
