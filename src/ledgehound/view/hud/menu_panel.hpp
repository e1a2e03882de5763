#pragma once

#include <ledgehound/view/camera/camera.hpp>

#include <optional>
#include <string>
#include <variant>
#include <vector>

/// What a menu shows and where, apart from what it does.
namespace ledgehound {

struct MenuSlider {
    /// From 0 to 1.
    double level = 0;
};
struct MenuToggle {
    bool on = false;
};
/// One for each of the card's columns.
using MenuCells = std::vector<std::string>;

struct MenuRow {
    std::string label;
    /// Shown below while it is selected.
    std::string help;
    std::variant<std::string, MenuSlider, MenuToggle, MenuCells> value;
};

/// A text, and the smaller one that goes with it: a number and what it counts, or a key and what it does.
struct MenuTextPair {
    std::string text;
    std::string description;
};

struct MenuPanel {
    std::string title;
    std::string subtitle;
    MenuCells columns;
    std::vector<MenuTextPair> stats;
    std::vector<MenuRow> rows;
    std::vector<MenuTextPair> hints;
    int selected = 0;
    /// The first row on show.
    int firstVisibleRow = 0;
};

/// Where a card's parts lie: in units of which the window is at least 720 high, from its middle, with y upward.
class MenuLayout {
public:
    static constexpr int maxVisibleRows = 12;
    static constexpr double rowHeight = 37;

    explicit MenuLayout(const MenuPanel& menu);
    /// Maps these units to the pixels of `viewport`.
    static Camera cameraFor(const Box& viewport);

    const Box& panel() const { return panel_; }
    /// The rows on show are from the card's `firstVisibleRow` up to this one, which is not.
    int endRow() const { return endRow_; }
    Box row(int index) const;
    /// The track of a row's slider.
    Box sliderTrack(int index) const;
    std::optional<int> rowAt(Vec2 point) const;

private:
    Box panel_;
    double rowsTop_ = 0;
    int firstVisibleRow_ = 0;
    int endRow_ = 0;
};

} // namespace ledgehound
