#pragma once

#include <ledgehound/core/box.hpp>

namespace ledgehound {

/// Where the panels go in a window, in its points, with y downward. They frame the stage and never cover it.
struct Layout {
    explicit Layout(Vec2 windowSize);

    /// How much larger than at 1280 × 720 everything is drawn.
    double scale = 1;
    Box transport;
    Box tuning;
    Box legend;
    Box inspector;
    Box stage;
};

} // namespace ledgehound
