#pragma once

#include <ledgehound/view/gfx/draw_context.hpp>

namespace ledgehound {

/// Limits the area that one renderer paints in a frame. Designers choose sizes and counts, and a thousand
/// window-sized effects would freeze the game while looking the same as a few.
class OverdrawBudget {
public:
    /// It allows the viewport to be covered `layers` times.
    OverdrawBudget(const DrawContext& screen, double layers)
        : visible_(screen.camera().visibleArea()), remaining_(layers * visibleSizeOf(visible_)) {}

    /// Whether `area` may be painted. If so, its visible part is subtracted from the budget.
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
