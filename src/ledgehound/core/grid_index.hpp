#pragma once

#include <ledgehound/core/box.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace ledgehound {

/// Finds, among many boxes that never move, those that meet an area. Boxes outside the room count as on its rim.
class GridIndex {
public:
    GridIndex() = default;
    GridIndex(std::span<const Box> boxes, Vec2 roomSize);

    /// Visits the index of each box that overlaps or touches `area`, once.
    template <class Visit> void forEachIn(const Box& area, Visit visit) const {
        const Cells cells = cellsOf(area);
        for (int y = cells.bottom; y <= cells.top; ++y)
            for (int x = cells.left; x <= cells.right; ++x)
                for (const Entry& entry : entriesAt(x, y))
                    if (meet(entry.box, area) && x == std::max(entry.left, cells.left) &&
                        y == std::max(entry.bottom, cells.bottom))
                        visit(entry.index);
    }

    /// Whether `test` holds for the index of any box that the way from `from` to `to` passes within `slack` of. It
    /// tries them in about the order in which they are met, and may try one twice.
    template <class Test> bool anyAlong(Vec2 from, Vec2 to, double slack, Test test) const {
        const Vec2 way = to - from;
        const Box bounds = Box::spanning(from, to).grown(slack);
        const auto passes = [&](const Entry& entry) {
            if (!meet(entry.box, bounds)) return false;
            const Vec2 half = entry.box.grown(slack).size() / 2;
            const double aside = std::abs(cross(way, entry.box.centre() - from));
            return aside <= std::abs(way.x) * half.y + std::abs(way.y) * half.x && test(entry.index);
        };
        const Cells cells = cellsOf(bounds);
        const bool straight = cells.left == cells.right || cells.bottom == cells.top || std::abs(way.x) <= slack;
        return anyOf(cells.left, cells.right, way.x, [&](int x) {
            const Range heights = straight ? bounds.ys() : heightsIn(x, from, way, slack);
            return anyOf(cellOf(heights.min, rows_), cellOf(heights.max, rows_), way.y, [&](int y) {
                for (const Entry& entry : entriesAt(x, y))
                    if (passes(entry)) return true;
                return false;
            });
        });
    }

private:
    struct Cells {
        int left = 0;
        int right = 0;
        int bottom = 0;
        int top = 0;
    };
    /// A box in one cell, with the first cell that it is in.
    struct Entry {
        Box box;
        std::size_t index = 0;
        int left = 0;
        int bottom = 0;
    };

    static bool meet(const Box& a, const Box& b) {
        // One comparison, as the processor guesses two badly.
        return std::min(a.xs().within(b.xs()).size(), a.ys().within(b.ys()).size()) >= 0;
    }
    int cellOf(double coordinate, int count) const {
        return static_cast<int>(std::min(std::max(0.0, coordinate * cellsPerTile_), count - 1.0));
    }
    Cells cellsOf(const Box& area) const {
        return {cellOf(area.min.x, columns_), cellOf(area.max.x, columns_), cellOf(area.min.y, rows_),
                cellOf(area.max.y, rows_)};
    }
    std::size_t cellAt(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(columns_) + static_cast<std::size_t>(x);
    }
    std::span<const Entry> entriesAt(int x, int y) const {
        return {entries_.data() + firstEntry_[cellAt(x, y)], entries_.data() + firstEntry_[cellAt(x, y) + 1]};
    }
    /// Tries the columns or the rows from `low` to `high`, or the other way round if `way` is negative.
    template <class Test> static bool anyOf(int low, int high, double way, Test test) {
        for (int step = 0; step <= high - low; ++step)
            if (test(way < 0 ? high - step : low + step)) return true;
        return false;
    }
    /// The heights at which a way that is not upright passes through one column.
    Range heightsIn(int column, Vec2 from, Vec2 way, double slack) const {
        Range xs = Box::spanning(from, from + way).xs();
        if (column > 0) xs.min = xs.clamp(column / cellsPerTile_ - slack);
        if (column < columns_ - 1) xs.max = xs.clamp((column + 1) / cellsPerTile_ + slack);
        const double slope = way.y / way.x;
        const double left = from.y + (xs.min - from.x) * slope;
        return Range{left, left}.including(from.y + (xs.max - from.x) * slope).grown(slack);
    }
    std::size_t entriesNeeded(std::span<const Box> boxes) const;

    double cellsPerTile_ = 0.5;
    int columns_ = 1;
    int rows_ = 1;
    std::vector<std::size_t> firstEntry_{0, 0};
    std::vector<Entry> entries_;
};

} // namespace ledgehound
