#include <ledgehound/io/levels/projection.hpp>

#include <fmt/format.h>

namespace ledgehound::levels {
namespace {

/// The finest grid among the IntGrid layers that gave terrain, or else among the tile layers that did, or else of any.
Vec2 cellOf(const Level& level, std::span<const LayerMeanings> meanings) {
    std::optional<std::tuple<bool, bool, double>> best;
    for (std::size_t index = 0; index < meanings.size(); ++index)
        if (const Layer& layer = level.layers[index]; layer.grid) {
            const std::tuple rank{!givesTerrain(meanings[index]), layer.kind != LayerKind::Values, *layer.grid};
            best = std::min(best.value_or(rank), rank);
        }
    return best ? Vec2{1, 1} * std::max(1.0, std::get<double>(*best)) : level.cell;
}

/// The whole cells that hold an infinite map's tiles, its terrain and its start.
Box extentOf(const Level& level, std::span<const LayerMeanings> meanings, Vec2 cell) {
    std::optional<Box> extent;
    const auto include = [&](const Box& area) { extent = extent.value_or(area).including(area); };
    for (std::size_t index = 0; index < meanings.size(); ++index) {
        const Layer& layer = level.layers[index];
        std::vector<std::optional<Box>> areas;
        for (std::size_t number = 0; number < layer.brushes.size(); ++number) {
            const Brush& brush = layer.brushes[number];
            std::optional<Box>& area = areas.emplace_back();
            const auto add = [&](const Box& part) { area = area.value_or(part).including(part); };
            if (layer.kind == LayerKind::Tiles) add({{0, -cell.y}, {cell.x, 0}});
            if (layer.kind == LayerKind::Objects && marksStart(brush.labels)) add(brush.area);
            for (const Meaning& meaning : meanings[index][number]) {
                if (!meaning.collider) add(brush.area);
                if (meaning.collider)
                    for (const Vec2 point : brush.colliders[*meaning.collider].shape.points) add({point, point});
            }
        }
        for (const Dab& dab : layer.dabs)
            if (areas[dab.brush]) include(areas[dab.brush]->moved(dab.at));
    }
    // Turning a shape leaves rounding errors, which must not add a row.
    const Box inner = extent.value_or(Box{}).grown(-1e-6);
    const Vec2 first{std::floor(inner.min.x / cell.x), std::floor(inner.min.y / cell.y)};
    const Vec2 last{std::max(first.x + 1, std::ceil(inner.max.x / cell.x)),
                    std::max(first.y + 1, std::ceil(inner.max.y / cell.y))};
    return {timesEach(first, cell), timesEach(last, cell)};
}

} // namespace

std::size_t cellsIn(Vec2 size, const Value& written) {
    if (size.x < 1 || size.y < 1 || size.x > longestSide || size.y > longestSide || size.x * size.y > mostCells)
        written.refuse(fmt::format("it is {} by {} tiles; the limits are 1 to {} a side, and {} in all", size.x, size.y,
                                   longestSide, mostCells));
    return static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
}

Projection projectionOf(const Level& level, std::span<const LayerMeanings> meanings, double cellsPerTile) {
    const Vec2 cell = cellOf(level, meanings);
    const Box bounds = level.bounds ? *level.bounds : extentOf(level, meanings, cell);
    const Projection projection{
        bounds.min, cell, {std::ceil(bounds.size().x / cell.x), std::ceil(bounds.size().y / cell.y)}, cellsPerTile};
    cellsIn(projection.cells, level.written);
    cellsIn(projection.tiles(), level.written);
    return projection;
}

} // namespace ledgehound::levels
