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
        const Vec2 extent{std::abs(way.x), std::abs(way.y)};
        // A box is missed if it lies beside the way along x, along y or across it. Lengths are doubled here.
        const auto passes = [&](const Entry& entry) {
            const Vec2 size = entry.box.size() + Vec2{2 * slack, 2 * slack};
            const Vec2 apart = entry.box.min + entry.box.max - (from + to);
            const Vec2 along = size + extent - Vec2{std::abs(apart.x), std::abs(apart.y)};
            const double across = extent.x * size.y + extent.y * size.x - std::abs(cross(way, apart));
            return std::min(std::min(along.x, along.y), across) >= 0 && test(entry.index);
        };
        const Box bounds = Box::spanning(from, to).grown(slack);
        const Cells cells = cellsOf(bounds);
        const bool straight = cells.left == cells.right || cells.bottom == cells.top || std::abs(way.y) <= slack;
        // The entries of a row's cells lie side by side, so each row is one run.
        return anyOf(cells.bottom, cells.top + 1, way.y, [&](int y) {
            const Range xs = straight ? bounds.xs() : stretchIn(y, from, way, slack);
            return anyOf(firstEntry_[cellAt(cellOf(xs.min, columns_), y)],
                         firstEntry_[cellAt(cellOf(xs.max, columns_), y) + 1], way.x,
                         [&](std::size_t entry) { return passes(entries_[entry]); });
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
    /// Tries each number from `first` to just before `end`, or the other way round if `way` is negative.
    template <class Number, class Test> static bool anyOf(Number first, Number end, double way, Test test) {
        for (Number step = 0; first + step < end; ++step)
            if (test(way < 0 ? end - 1 - step : first + step)) return true;
        return false;
    }
    /// The stretch of x in which a way that is not level passes through one row.
    Range stretchIn(int row, Vec2 from, Vec2 way, double slack) const {
        Range ys = Box::spanning(from, from + way).ys();
        if (row > 0) ys.min = ys.clamp(row / cellsPerTile_ - slack);
        if (row < rows_ - 1) ys.max = ys.clamp((row + 1) / cellsPerTile_ + slack);
        const double run = way.x / way.y;
        const double low = from.x + (ys.min - from.y) * run;
        return Range{low, low}.including(from.x + (ys.max - from.y) * run).grown(slack);
    }
    std::size_t entriesNeeded(std::span<const Box> boxes) const;

    double cellsPerTile_ = 0.5;
    int columns_ = 1;
    int rows_ = 1;
    std::vector<std::size_t> firstEntry_{0, 0};
    std::vector<Entry> entries_;
};

} // namespace ledgehound
