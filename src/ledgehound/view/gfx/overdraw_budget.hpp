#pragma once

#include <ledgehound/view/gfx/draw_context.hpp>

namespace ledgehound {

/// How much one painter may still paint in this frame. Sizes and counts are the designer's to choose, and a thousand
/// things as large as the window would stop the game without showing any more than a few do.
class OverdrawBudget {
public:
    /// It allows the viewport to be covered `layers` times.
    OverdrawBudget(const DrawContext& screen, double layers)
        : visible_(screen.camera().visibleArea()), remaining_(layers * visibleSizeOf(visible_)) {}

    /// Whether `area` may be painted. If so, what shows of it counts as painted.
    bool trySpend(const Box& area) {
        if (remaining_ <= 0) return false;
        remaining_ -= visibleSizeOf(area);
        return true;
    }

private:
    double visibleSizeOf(const Box& area) const {
        const Vec2 size = visible_.clamp(area.max) - visible_.clamp(area.min);
        return size.x * size.y;
    }

    Box visible_;
    double remaining_;
};

} // namespace ledgehound
