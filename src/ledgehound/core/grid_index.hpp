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
        return !a.xs().within(b.xs()).empty() && !a.ys().within(b.ys()).empty();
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
    std::size_t entriesNeeded(std::span<const Box> boxes) const;

    double cellsPerTile_ = 0.5;
    int columns_ = 1;
    int rows_ = 1;
    std::vector<std::size_t> firstEntry_{0, 0};
    std::vector<Entry> entries_;
};

} // namespace ledgehound
