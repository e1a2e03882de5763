#include <ledgehound/io/import/ldtk_tile_fit.hpp>

namespace ledgehound::levels {
namespace {

/// Along one axis, a stretch of the picture and where it is drawn.
struct NineSliceSpan {
    Range source;
    Range target;
};

/// The problem along one axis.
struct AxisSliceLayout {
    Range source;
    Range target;
    double pivot = 0;
    /// The widths of the borders at its two ends.
    double before = 0;
    double after = 0;
};

Range alignWithin(Range whole, double size, double pivot) {
    const double first = whole.min + (whole.size() - size) * pivot;
    return {first, first + size};
}

/// Copies of `source` at its own size, one of which begins at `first`, cut off at the ends of `target`.
void addRepeatedSlices(std::vector<NineSliceSpan>& slices, Range source, Range target, double first) {
    if (source.size() < 1) return;
    const double start = first - std::ceil((first - target.min) / source.size()) * source.size();
    for (double at = start; at < target.max && slices.size() <= limits::maxLevelDetailItems; at += source.size()) {
        const Range shown = Range{at, at + source.size()}.intersection(target);
        if (shown.size() > 0) slices.push_back({{source.min + shown.min - at, source.min + shown.max - at}, shown});
    }
}

/// `scale` is how much the mode enlarges the picture.
std::vector<NineSliceSpan> computeAxisSlices(const AxisSliceLayout& axis, TileRenderMode mode, double scale) {
    const auto& [source, target, pivot, before, after] = axis;
    std::vector<NineSliceSpan> slices;
    switch (mode) {
    case TileRenderMode::Stretch: return {{source, target}};
    case TileRenderMode::FitInside:
    case TileRenderMode::Uncropped: return {{source, alignWithin(target, source.size() * scale, pivot)}};
    case TileRenderMode::Cover:
    case TileRenderMode::Cropped: {
        const double shown = std::min(target.size(), source.size() * scale);
        return {{alignWithin(source, shown / scale, pivot), alignWithin(target, shown, pivot)}};
    }
    case TileRenderMode::Repeat:
        addRepeatedSlices(slices, source, target, alignWithin(target, source.size(), pivot).min);
        break;
    case TileRenderMode::NineSlice:
        if (before > 0) slices.push_back({{source.min, source.min + before}, {target.min, target.min + before}});
        addRepeatedSlices(slices, {source.min + before, source.max - after}, {target.min + before, target.max - after},
                          target.min + before);
        if (after > 0) slices.push_back({{source.max - after, source.max}, {target.max - after, target.max}});
        break;
    }
    return slices;
}

} // namespace

std::vector<PlacedSprite> fitTileToArea(const Scenery::Frame& tile, const Box& area, const LdtkTileFitSettings& fit,
                                        LevelImportLimits& importLimits, const JsonNode& where) {
    const Vec2 own = tile.source.size();
    if (own.x <= 0 || own.y <= 0 || area.size().x <= 0 || area.size().y <= 0) return {};
    const auto [least, most] = std::ranges::minmax({area.size().x / own.x, area.size().y / own.y});
    const double scale = fit.mode == TileRenderMode::FitInside ? least : fit.mode == TileRenderMode::Cover ? most : 1;
    const auto border = [&](std::size_t side) {
        return fit.nineSliceBorders.size() == 4
                   ? std::clamp(fit.nineSliceBorders[side], 0.0, side % 2 == 0 ? own.y : own.x)
                   : 0;
    };
    const Vec2 pivot = Box{{}, {1, 1}}.clamp(fit.pivot);
    const auto columns =
        computeAxisSlices({tile.source.xs(), area.xs(), pivot.x, border(3), border(1)}, fit.mode, scale);
    const auto rows = computeAxisSlices({tile.source.ys(), area.ys(), pivot.y, border(0), border(2)}, fit.mode, scale);
    importLimits.detailItemLimit.consume(std::max({columns.size() * rows.size(), columns.size(), rows.size()}), where);

    std::vector<PlacedSprite> sprites;
    for (const NineSliceSpan& row : rows)
        for (const NineSliceSpan& column : columns) {
            Scenery::Frame piece = tile;
            piece.source = {{column.source.min, row.source.min}, {column.source.max, row.source.max}};
            sprites.push_back(
                {{{piece}, {column.target.size(), row.target.size()}}, {column.target.middle(), row.target.middle()}});
        }
    return sprites;
}

} // namespace ledgehound::levels
