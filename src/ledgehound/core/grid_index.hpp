#pragma once

#include <ledgehound/core/box.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace ledgehound {

/// A spatial index of boxes that never move. Boxes outside the room go into the cells at its border.
class GridIndex {
public:
    GridIndex() = default;
    GridIndex(std::span<const Box> boxes, Vec2 roomSize);

    /// Visits the index of each box that overlaps or touches `area`, once.
    template <class Visit> void forEachIn(const Box& area, Visit visit) const {
        const CellRange cells = cellsCovering(area);
        for (int y = cells.bottom; y <= cells.top; ++y)
            for (int x = cells.left; x <= cells.right; ++x)
                for (const Entry& entry : entriesAt(x, y))
                    if (overlapsOrTouches(entry.box, area) && x == std::max(entry.left, cells.left) &&
                        y == std::max(entry.bottom, cells.bottom))
                        visit(entry.index);
    }

    /// Whether `test` holds for the index of any box within `slack` of the segment. Boxes are tested roughly in order
    /// along the segment, and one may be tested twice.
    template <class Test> bool anyAlongSegment(Vec2 from, Vec2 to, double slack, Test test) const {
        const Vec2 direction = to - from;
        const Vec2 extent{std::abs(direction.x), std::abs(direction.y)};
        // A separating-axis test on x, y and the segment's normal. Lengths are doubled here.
        const auto passes = [&](const Entry& entry) {
            const Vec2 size = entry.box.size() + Vec2{2 * slack, 2 * slack};
            const Vec2 apart = entry.box.min + entry.box.max - (from + to);
            const Vec2 along = size + extent - Vec2{std::abs(apart.x), std::abs(apart.y)};
            const double across = extent.x * size.y + extent.y * size.x - std::abs(cross(direction, apart));
            return std::min(std::min(along.x, along.y), across) >= 0 && test(entry.index);
        };
        const Box bounds = Box::fromCorners(from, to).expanded(slack);
        const CellRange cells = cellsCovering(bounds);
        const bool straight = cells.left == cells.right || cells.bottom == cells.top || std::abs(direction.y) <= slack;
        // The entries of a row's cells lie side by side, so each row is one run.
        return anyIndexInDirection(cells.bottom, cells.top + 1, direction.y, [&](int y) {
            const Range xs = straight ? bounds.xs() : xRangeInRow(y, from, direction, slack);
            return anyIndexInDirection(cellEntryOffsets_[cellIndex(toCellCoordinate(xs.min, columns_), y)],
                                       cellEntryOffsets_[cellIndex(toCellCoordinate(xs.max, columns_), y) + 1],
                                       direction.x, [&](std::size_t entry) { return passes(entries_[entry]); });
        });
    }

private:
    struct CellRange {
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

    static bool overlapsOrTouches(const Box& a, const Box& b) {
        // One comparison, because the processor predicts two branches badly.
        return std::min(a.xs().intersection(b.xs()).size(), a.ys().intersection(b.ys()).size()) >= 0;
    }
    int toCellCoordinate(double coordinate, int count) const {
        return static_cast<int>(std::min(std::max(0.0, coordinate * cellsPerTile_), count - 1.0));
    }
    CellRange cellsCovering(const Box& area) const {
        return {toCellCoordinate(area.min.x, columns_), toCellCoordinate(area.max.x, columns_),
                toCellCoordinate(area.min.y, rows_), toCellCoordinate(area.max.y, rows_)};
    }
    std::size_t cellIndex(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(columns_) + static_cast<std::size_t>(x);
    }
    std::span<const Entry> entriesAt(int x, int y) const {
        return {entries_.data() + cellEntryOffsets_[cellIndex(x, y)],
                entries_.data() + cellEntryOffsets_[cellIndex(x, y) + 1]};
    }
    /// Tries each number from `first` to just before `end`, or the other way round if `direction` is negative.
    template <class Index, class Test>
    static bool anyIndexInDirection(Index first, Index end, double direction, Test test) {
        for (Index step = 0; first + step < end; ++step)
            if (test(direction < 0 ? end - 1 - step : first + step)) return true;
        return false;
    }
    /// The x range in which a segment that is not horizontal crosses one row.
    Range xRangeInRow(int row, Vec2 from, Vec2 direction, double slack) const {
        Range ys = Box::fromCorners(from, from + direction).ys();
        if (row > 0) ys.min = ys.clamp(row / cellsPerTile_ - slack);
        if (row < rows_ - 1) ys.max = ys.clamp((row + 1) / cellsPerTile_ + slack);
        const double run = direction.x / direction.y;
        const double low = from.x + (ys.min - from.y) * run;
        return Range{low, low}.expandedToInclude(from.x + (ys.max - from.y) * run).expanded(slack);
    }
    std::size_t countEntriesNeeded(std::span<const Box> boxes) const;

    double cellsPerTile_ = 0.5;
    int columns_ = 1;
    int rows_ = 1;
    std::vector<std::size_t> cellEntryOffsets_{0, 0};
    std::vector<Entry> entries_;
};

} // namespace ledgehound
