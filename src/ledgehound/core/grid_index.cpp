#include <ledgehound/core/grid_index.hpp>

#include <numeric>

namespace ledgehound {

GridIndex::GridIndex(std::span<const Box> boxes, Vec2 roomSize) {
    if (boxes.empty()) return;
    // Cells are four tiles wide, or as much wider as keeps huge boxes from filling the memory.
    constexpr std::size_t maxEntriesPerBox = 8;
    do {
        cellsPerTile_ /= 2;
        columns_ = static_cast<int>(roomSize.x * cellsPerTile_) + 1;
        rows_ = static_cast<int>(roomSize.y * cellsPerTile_) + 1;
    } while (countEntriesNeeded(boxes) > maxEntriesPerBox * boxes.size() + cellIndex(0, rows_));

    const auto forEachEntry = [&](auto visit) {
        for (std::size_t index = 0; index < boxes.size(); ++index) {
            const CellRange cells = cellsCovering(boxes[index]);
            for (int y = cells.bottom; y <= cells.top; ++y)
                for (int x = cells.left; x <= cells.right; ++x)
                    visit(cellIndex(x, y), Entry{boxes[index], index, cells.left, cells.bottom});
        }
    };
    cellEntryOffsets_.assign(cellIndex(0, rows_) + 2, 0);
    forEachEntry([&](std::size_t cell, const Entry&) { ++cellEntryOffsets_[cell + 2]; });
    std::partial_sum(cellEntryOffsets_.begin(), cellEntryOffsets_.end(), cellEntryOffsets_.begin());
    entries_.resize(cellEntryOffsets_.back());
    forEachEntry([&](std::size_t cell, const Entry& entry) { entries_[cellEntryOffsets_[cell + 1]++] = entry; });
}

std::size_t GridIndex::countEntriesNeeded(std::span<const Box> boxes) const {
    std::size_t count = 0;
    for (const Box& box : boxes) {
        const CellRange cells = cellsCovering(box);
        count += static_cast<std::size_t>(cells.right - cells.left + 1) *
                 static_cast<std::size_t>(cells.top - cells.bottom + 1);
    }
    return count;
}

} // namespace ledgehound
