#include <ledgehound/editor/panel_layout.hpp>

namespace ledgehound {
namespace {

constexpr Vec2 referenceWindowSize{1280, 720};
constexpr double menuBarHeight = 28;
constexpr double playbackBarHeight = 32;
constexpr double legendWidth = 108;

/// Rounded to quarters, so that resizing the window seldom rebuilds the font.
double computeUiScale(Vec2 window) {
    return std::max(0.75,
                    std::floor(4 * std::min(window.x / referenceWindowSize.x, window.y / referenceWindowSize.y)) / 4);
}

} // namespace

PanelLayout::PanelLayout(Vec2 windowSize, const PanelSizes& panelSizes) : scale(computeUiScale(windowSize)) {
    const auto fitted = [&](double wanted, double most) { return std::floor(std::min(wanted * scale, most)); };
    const double right = windowSize.x - fitted(panelSizes.tuningWidth, windowSize.x / 2);
    const double left = fitted(legendWidth, right / 4);
    const double top = fitted(menuBarHeight, windowSize.y / 10);
    const double bottomPanelTop = windowSize.y - fitted(panelSizes.bottomPanelHeight, windowSize.y * 0.55);
    const double tracks = bottomPanelTop - fitted(panelSizes.timelineHeight, bottomPanelTop * 0.4);
    const double bottom = tracks - fitted(playbackBarHeight, tracks / 5);
    menuBarRect = {{0, 0}, {right, top}};
    tuningPanelRect = {{right, 0}, windowSize};
    gizmoLegendRect = {{0, top}, {left, bottom}};
    viewport = {{left, top}, {right, bottom}};
    playbackBarRect = {{0, bottom}, {right, tracks}};
    timelineRect = {{0, tracks}, {right, bottomPanelTop}};
    bottomPanelRect = {{0, bottomPanelTop}, {right, windowSize.y}};
}

} // namespace ledgehound
