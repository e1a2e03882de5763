#include <ledgehound/editor/panel_layout.hpp>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

constexpr Vec2 referenceWindowSize{1280, 720};
constexpr double menuBarHeight = 26;
constexpr double playbackBarHeight = 30;
constexpr double foldedPanelSize = 27;

/// In a larger window the panels grow half as fast as the window, which leaves the stage more of it. It is rounded to
/// eighths, so that resizing the window seldom rebuilds the font.
double computeUiScale(Vec2 window, double wanted) {
    const double ratio = std::min(window.x / referenceWindowSize.x, window.y / referenceWindowSize.y);
    return std::floor(8 * wanted * std::max(0.75, std::min(ratio, (1 + ratio) / 2))) / 8;
}

} // namespace

PanelLayout::PanelLayout(Vec2 windowSize, const PanelArrangement& arrangement)
    : scale(computeUiScale(windowSize, arrangement.uiScale)) {
    const auto fitted = [&](double wanted, double most) { return std::floor(std::min(wanted * scale, most)); };
    const auto sizeOf = [&](Panel panel, double unfolded, double folded, double most) {
        return arrangement.maximised == panel ? std::floor(most)
                                              : fitted(arrangement.folded.has(panel) ? folded : unfolded, most);
    };
    const double right =
        windowSize.x - sizeOf(Panel::Tuning, arrangement.tuningWidth, foldedPanelSize, windowSize.x / 2);
    const double top = fitted(menuBarHeight, windowSize.y / 10);
    const double bottomPanelTop =
        windowSize.y - sizeOf(Panel::Bottom, arrangement.bottomPanelHeight, foldedPanelSize, windowSize.y * 0.6);
    const double tracks = bottomPanelTop - sizeOf(Panel::Timeline, arrangement.timelineHeight, 0, bottomPanelTop * 0.5);
    const double bottom = tracks - fitted(playbackBarHeight, tracks / 4);
    menuBarRect = {{0, 0}, {windowSize.x, top}};
    tuningPanelRect = {{right, top}, windowSize};
    viewport = {{0, top}, {right, bottom}};
    playbackBarRect = {{0, bottom}, {right, tracks}};
    timelineRect = {{0, tracks}, {right, bottomPanelTop}};
    bottomPanelRect = {{0, bottomPanelTop}, {right, windowSize.y}};
    if (arrangement.maximised != Panel::Bottom) return;
    playbackBarRect = playbackBarRect.translated({0, top - bottom});
    timelineRect = {{0, playbackBarRect.max.y}, {right, playbackBarRect.max.y}};
    bottomPanelRect.min.y = playbackBarRect.max.y;
}

} // namespace ledgehound
