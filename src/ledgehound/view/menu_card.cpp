#include <ledgehound/view/menu_card.hpp>

namespace ledgehound {

MenuLayout::MenuLayout(const MenuCard& card)
    : top_(card.top), end_(std::min(static_cast<int>(card.rows.size()), card.top + mostRows)) {
    constexpr double foot = 98;
    const double head = card.figures.empty() ? 128 : 228;
    const double width = card.columns.empty() ? 560 : 680;
    panel_ = Box::around({}, {width, head + (end_ - top_) * rowHeight + foot});
    rowsTop_ = panel_.max.y - head;
}

Camera MenuLayout::cameraFor(const Box& viewport) {
    return {.pixelsPerTile = std::min(viewport.size().x, viewport.size().y) / 720, .viewport = viewport};
}

Box MenuLayout::row(int index) const {
    constexpr double margin = 30;
    const double top = rowsTop_ - (index - top_) * rowHeight;
    return {{panel_.min.x + margin, top - rowHeight}, {panel_.max.x - margin, top}};
}

Box MenuLayout::track(int index) const {
    const Box area = row(index);
    return Box::around({area.max.x - 170, area.centre().y}, {180, 4});
}

std::optional<int> MenuLayout::rowAt(Vec2 point) const {
    for (int index = top_; index < end_; ++index)
        if (row(index).contains(point)) return index;
    return std::nullopt;
}

} // namespace ledgehound
