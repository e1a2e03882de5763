#pragma once

#include <ledgehound/view/screen.hpp>

namespace ledgehound {

/// How much one painter may still paint in this frame. Sizes and counts are the designer's to choose, and a thousand
/// things as large as the window would stop the game without showing any more than a few do.
class Overdraw {
public:
    /// It allows the viewport to be covered `layers` times.
    Overdraw(const Screen& screen, double layers)
        : visible_(screen.camera().visible()), left_(layers * shownOf(visible_)) {}

    /// Whether `area` may be painted. If so, what shows of it counts as painted.
    bool affords(const Box& area) {
        if (left_ <= 0) return false;
        left_ -= shownOf(area);
        return true;
    }

private:
    double shownOf(const Box& area) const {
        const Vec2 size = visible_.clamp(area.max) - visible_.clamp(area.min);
        return size.x * size.y;
    }

    Box visible_;
    double left_;
};

} // namespace ledgehound
