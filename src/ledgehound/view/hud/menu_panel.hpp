#pragma once

#include <ledgehound/view/camera/camera.hpp>

#include <optional>
#include <string>
#include <variant>
#include <vector>

/// The contents and layout of a menu. Its behaviour is in the app layer.
namespace ledgehound {

struct MenuSlider {
    /// From 0 to 1.
    double fraction = 0;
};
struct MenuToggle {
    bool on = false;
};
/// One for each of the panel's columns.
using MenuColumnTexts = std::vector<std::string>;

struct MenuRow {
    std::string label;
    /// Shown below while it is selected.
    std::string help;
    std::variant<std::string, MenuSlider, MenuToggle, MenuColumnTexts> value;
};

/// A text with a smaller caption, such as a number and its unit, or a key and its action.
struct MenuCaptionedText {
    std::string text;
    std::string description;
};

struct MenuPanelContent {
    std::string title;
    std::string subtitle;
    MenuColumnTexts columnHeaders;
    std::vector<MenuCaptionedText> stats;
    std::vector<MenuRow> rows;
    std::vector<MenuCaptionedText> buttonHints;
    int selected = 0;
    /// The first visible row.
    int firstVisibleRow = 0;
};

/// A panel's layout. The origin is the window's centre, y points up, and the window is at least 720 units high.
class MenuLayout {
public:
    static constexpr int maxVisibleRows = 12;
    static constexpr double rowHeight = 37;

    explicit MenuLayout(const MenuPanelContent& menu);
    /// Maps these units to the pixels of `viewport`.
    static Camera makeCameraForViewport(const Box& viewport);

    const Box& panel() const { return panel_; }
    /// One past the last visible row. The first is the panel's `firstVisibleRow`.
    int visibleRowsEnd() const { return visibleRowsEnd_; }
    Box row(int index) const;
    /// The track of a row's slider.
    Box sliderTrackBounds(int index) const;
    std::optional<int> rowIndexAt(Vec2 point) const;

private:
    Box panel_;
    double rowsTopY_ = 0;
    int firstVisibleRow_ = 0;
    int visibleRowsEnd_ = 0;
};

} // namespace ledgehound
