#pragma once

#include <ledgehound/view/gfx/draw_context.hpp>

namespace ledgehound {

/// Limits the area that one renderer paints in a frame. Designers choose sizes and counts, and a thousand
/// window-sized effects would freeze the game while looking the same as a few.
class OverdrawBudget {
public:
    /// It allows the viewport to be covered `layers` times.
    OverdrawBudget(const DrawContext& screen, double layers)
        : visibleBounds_(screen.camera().visibleArea()), remainingArea_(layers * visibleAreaOf(visibleBounds_)) {}

    /// Whether `area` may be painted. If so, its visible part is subtracted from the budget.
    bool trySpend(const Box& area) {
        if (remainingArea_ <= 0) return false;
        remainingArea_ -= visibleAreaOf(area);
        return true;
    }

private:
    double visibleAreaOf(const Box& area) const {
        const Vec2 size = visibleBounds_.clamp(area.max) - visibleBounds_.clamp(area.min);
        return size.x * size.y;
    }

    Box visibleBounds_;
    double remainingArea_;
};

} // namespace ledgehound
