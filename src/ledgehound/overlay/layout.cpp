#include <ledgehound/overlay/layout.hpp>

namespace ledgehound {
namespace {

constexpr Vec2 designSize{1280, 720};
constexpr double transportHeight = 36;
constexpr double tuningWidth = 332;
constexpr double shelfHeight = 246;
constexpr double legendWidth = 352;

/// In quarters, so that dragging the window's corner seldom redraws the font.
double scaleFor(Vec2 window) {
    return std::max(0.75, std::floor(4 * std::min(window.x / designSize.x, window.y / designSize.y)) / 4);
}

} // namespace

Layout::Layout(Vec2 windowSize) : scale(scaleFor(windowSize)) {
    const double right = std::ceil(std::max(windowSize.x - tuningWidth * scale, windowSize.x / 2));
    const double top = std::floor(std::min(transportHeight * scale, windowSize.y / 4));
    const double bottom = std::ceil(std::max(windowSize.y - shelfHeight * scale, windowSize.y / 2));
    const double split = std::floor(std::min(legendWidth * scale, right / 2));
    transport = {{0, 0}, {right, top}};
    tuning = {{right, 0}, windowSize};
    legend = {{0, bottom}, {split, windowSize.y}};
    inspector = {{split, bottom}, {right, windowSize.y}};
    stage = {{0, top}, {right, bottom}};
}

} // namespace ledgehound
