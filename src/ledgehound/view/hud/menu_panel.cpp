#include <ledgehound/view/hud/menu_panel.hpp>

namespace ledgehound {

MenuLayout::MenuLayout(const MenuPanelContent& menu)
    : firstVisibleRow_(menu.firstVisibleRow),
      visibleRowsEnd_(std::min(static_cast<int>(menu.rows.size()), menu.firstVisibleRow + maxVisibleRows)) {
    constexpr double foot = 98;
    const double head = menu.stats.empty() ? 128 : 228;
    const double width = menu.columnHeaders.empty() ? 560 : 680;
    panel_ = Box::fromCentre({}, {width, head + (visibleRowsEnd_ - firstVisibleRow_) * rowHeight + foot});
    rowsTopY_ = panel_.max.y - head;
}

Camera MenuLayout::makeCameraForViewport(const Box& viewport) {
    return {.pixelsPerTile = std::min(viewport.size().x, viewport.size().y) / 720, .viewport = viewport};
}

Box MenuLayout::row(int index) const {
    constexpr double margin = 30;
    const double rowTop = rowsTopY_ - (index - firstVisibleRow_) * rowHeight;
    return {{panel_.min.x + margin, rowTop - rowHeight}, {panel_.max.x - margin, rowTop}};
}

Box MenuLayout::sliderTrackBounds(int index) const {
    const Box area = row(index);
    return Box::fromCentre({area.max.x - 170, area.centre().y}, {180, 4});
}

std::optional<int> MenuLayout::rowIndexAt(Vec2 point) const {
    for (int index = firstVisibleRow_; index < visibleRowsEnd_; ++index)
        if (row(index).contains(point)) return index;
    return std::nullopt;
}

} // namespace ledgehound
