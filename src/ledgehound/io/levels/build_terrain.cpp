#include <ledgehound/io/levels/build_terrain.hpp>
#include <ledgehound/io/room_limits.hpp>

#include <fmt/format.h>

namespace ledgehound::levels {
namespace {

/// Collects terrain within the limits, as tiles where it can.
class TerrainWriter {
public:
    TerrainWriter(Vec2 size, const Value& written)
        : terrain_(TerrainDef::blank(static_cast<int>(size.x), static_cast<int>(size.y))), room_{{}, size},
          written_(written) {}

    const Box& room() const { return room_; }
    TerrainDef take() { return std::move(terrain_); }

    void addShape(Shape shape) {
        for (Vec2& point : shape.points) point = tidied(point);
        const std::vector<Vec2>& points = shape.points;
        const auto level = [&](std::size_t from) { return points[from].y == points[(from + 1) % 4].y; };
        const auto plumb = [&](std::size_t from) { return points[from].x == points[(from + 1) % 4].x; };
        const bool upright =
            shape.closed && points.size() == 4 &&
            ((level(0) && plumb(1) && level(2) && plumb(3)) || (plumb(0) && level(1) && plumb(2) && level(3)));
        if (upright && shape.material == Material::Solid)
            return addBox(Box::spanning(points[0], points[2]), shape.material);
        keep(std::move(shape));
    }

    void addBox(const Box& area, Material material) {
        const Box box{tidied(area.min), tidied(area.max)};
        // A tile of spikes fills the lower half of its cell.
        const Box cells = material == Material::Hazard ? Box{box.min, box.max + Vec2{0, 0.5}} : box;
        const auto whole = [](Vec2 point) { return point == Vec2{std::round(point.x), std::round(point.y)}; };
        const bool oneRow = cells.size().y == 1 || material == Material::Solid || material == Material::Ladder;
        if (!whole(cells.min) || !whole(cells.max) || box.size().x <= 0 || box.size().y <= 0 || !oneRow)
            return keep(Shape::box(material, box));
        const Tile tile = material == Material::Solid    ? Tile::Solid
                          : material == Material::OneWay ? Tile::OneWay
                          : material == Material::Ladder ? Tile::Ladder
                                                         : Tile::Spikes;
        const Box inside{room_.clamp(cells.min), room_.clamp(cells.max)};
        painted_.spend(static_cast<std::size_t>(std::max(1.0, inside.size().x) * inside.size().y), written_);
        for (int y = static_cast<int>(inside.min.y); y < inside.max.y; ++y)
            for (int x = static_cast<int>(inside.min.x); x < inside.max.x; ++x) terrain_.set(x, y, tile);
    }

private:
    /// Within range, and without the rounding errors that would keep it off the grid.
    static Vec2 tidied(Vec2 point) {
        const auto snapped = [](double value) {
            const double half = std::round(2 * value) / 2;
            return std::abs(value - half) < 1e-9 ? half : value;
        };
        constexpr double outskirts = 1000;
        return Box{{}, {longestSide, longestSide}}.grown(outskirts).clamp({snapped(point.x), snapped(point.y)});
    }

    void keep(Shape shape) {
        shapes_.spend(1, written_);
        corners_.spend(shape.points.size(), written_);
        terrain_.shapes.push_back(std::move(shape));
    }

    TerrainDef terrain_;
    Box room_;
    const Value& written_;
    Allowance painted_{limits::layerCells, "cells under its tiles and objects"};
    Allowance shapes_{limits::shapes, "shapes off the grid"};
    Allowance corners_{limits::details, "corners off the grid"};
};

/// The half of `area` that lies in the direction `down`.
Box halfToward(const Box& area, Vec2 down) {
    const Vec2 shift = timesEach(area.size(), down) / 2;
    return {area.clamp(area.min + shift), area.clamp(area.max + shift)};
}

/// One cell of the level is one tile here.
TerrainDef terrainInCells(const Level& level, std::span<const LayerMeanings> meanings, const Projection& projection,
                          Diagnostics& diagnostics) {
    TerrainWriter writer{projection.cells, level.written};
    Allowance corners{4 * limits::tiles, "corners in the shapes of its tiles"};
    const auto inCells = [&](const Box& area) {
        return Box::spanning(projection.toCells(area.min), projection.toCells(area.max));
    };
    const auto lay = [&](const Brush& brush, const Meaning& meaning, Vec2 at) {
        if (!meaning.collider) {
            return writer.addBox(inCells((meaning.spikes ? halfToward(brush.area, brush.down) : brush.area).moved(at)),
                                 meaning.material);
        }
        Shape shape = brush.colliders[*meaning.collider].shape;
        corners.spend(1 + shape.points.size(), level.written);
        shape.material = meaning.material;
        for (Vec2& point : shape.points) point = projection.toCells(point + at);
        writer.addShape(std::move(shape));
    };
    // Each kind is laid over those before it.
    for (const Material material : {Material::Solid, Material::OneWay, Material::Ladder, Material::Hazard})
        for (std::size_t index = 0; index < meanings.size(); ++index) {
            const Layer& layer = level.layers[index];
            bool outside = false;
            for (const Dab& dab : layer.dabs)
                for (const Meaning& meaning : meanings[index][dab.brush]) {
                    if (meaning.material != material) continue;
                    const Brush& brush = layer.brushes[dab.brush];
                    lay(brush, meaning, dab.at);
                    outside |= !writer.room().overlaps(inCells(brush.area.moved(dab.at)));
                }
            if (outside && layer.kind != LayerKind::Objects)
                diagnostics.warn(level.written.source(),
                                 fmt::format("some tiles of '{}' lie outside the level, and are left out", layer.name));
        }
    return writer.take();
}

/// Empties a rectangle of like tiles that has its bottom left corner in this cell, and returns it.
Box takeRectangle(TerrainDef& terrain, int left, int bottom) {
    const Tile tile = terrain.at(left, bottom);
    int right = left + 1;
    while (terrain.at(right, bottom) == tile) ++right;
    const auto rowMatches = [&](int y) {
        for (int x = left; x < right; ++x)
            if (terrain.at(x, y) != tile) return false;
        return true;
    };
    // Each row of one-way tiles or of spikes has a top of its own.
    const bool stacks = tile == Tile::Solid || tile == Tile::Ladder;
    int top = bottom + 1;
    while (stacks && rowMatches(top)) ++top;
    for (int y = bottom; y < top; ++y)
        for (int x = left; x < right; ++x) terrain.set(x, y, Tile::Empty);
    return {{1.0 * left, 1.0 * bottom}, {1.0 * right, top - (tile == Tile::Spikes ? 0.5 : 0)}};
}

TerrainDef rescaled(TerrainDef cells, const Projection& projection, const Value& written) {
    const double scale = projection.cellsPerTile;
    TerrainWriter writer{projection.tiles(), written};
    for (int y = 0; y < cells.height; ++y)
        for (int x = 0; x < cells.width; ++x) {
            const Tile tile = cells.at(x, y);
            if (tile == Tile::Empty) continue;
            const Box area = takeRectangle(cells, x, y);
            writer.addBox({area.min / scale, area.max / scale}, tile == Tile::Solid    ? Material::Solid
                                                                : tile == Tile::OneWay ? Material::OneWay
                                                                : tile == Tile::Ladder ? Material::Ladder
                                                                                       : Material::Hazard);
        }
    for (Shape& shape : cells.shapes) {
        for (Vec2& point : shape.points) point = point / scale;
        writer.addShape(std::move(shape));
    }
    // The room is a whole number of tiles wide. What that adds to the level is wall, or it would be a pit.
    if (const double side = projection.cells.x / scale; side < writer.room().max.x)
        writer.addBox({{side, 0}, writer.room().max}, Material::Solid);
    return writer.take();
}

} // namespace

TerrainDef buildTerrain(const Level& level, std::span<const LayerMeanings> meanings, const Projection& projection,
                        Diagnostics& diagnostics) {
    TerrainDef terrain = terrainInCells(level, meanings, projection, diagnostics);
    if (projection.cellsPerTile != 1) terrain = rescaled(std::move(terrain), projection, level.written);
    if (const auto excess = excessOf(terrain)) level.written.refuse(*excess);
    return terrain;
}

} // namespace ledgehound::levels
