#include <ledgehound/overlay/layout.hpp>

namespace ledgehound {
namespace {

constexpr Vec2 designSize{1280, 720};
constexpr double menuHeight = 28;
constexpr double transportHeight = 32;
constexpr double legendWidth = 108;

/// In quarters, so that dragging the window's corner seldom redraws the font.
double scaleFor(Vec2 window) {
    return std::max(0.75, std::floor(4 * std::min(window.x / designSize.x, window.y / designSize.y)) / 4);
}

} // namespace

Layout::Layout(Vec2 windowSize, const Panes& panes) : scale(scaleFor(windowSize)) {
    const auto fitted = [&](double wanted, double most) { return std::floor(std::min(wanted * scale, most)); };
    const double right = windowSize.x - fitted(panes.tuningWidth, windowSize.x / 2);
    const double left = fitted(legendWidth, right / 4);
    const double top = fitted(menuHeight, windowSize.y / 10);
    const double shelf = windowSize.y - fitted(panes.shelfHeight, windowSize.y * 0.55);
    const double tracks = shelf - fitted(panes.timelineHeight, shelf * 0.4);
    const double bottom = tracks - fitted(transportHeight, tracks / 5);
    menu = {{0, 0}, {right, top}};
    tuning = {{right, 0}, windowSize};
    legend = {{0, top}, {left, bottom}};
    stage = {{left, top}, {right, bottom}};
    transport = {{0, bottom}, {right, tracks}};
    timeline = {{0, tracks}, {right, shelf}};
    inspector = {{0, shelf}, {right, windowSize.y}};
}

} // namespace ledgehound
