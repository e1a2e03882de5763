#pragma once

#include <ledgehound/overlay/bench.hpp>
#include <ledgehound/overlay/focus.hpp>
#include <ledgehound/sim/what_if.hpp>

#include <utility>

namespace ledgehound {

/// A track for each actor, under a ruler and a bar of the whole history. Dragging any of them scrubs.
class TimelinePanel {
public:
    /// `ghost` is how things would go after the latest edits, if they are being compared.
    void draw(const Box& area, Bench& bench, Focus& focus, const Playout* ghost);
    /// Whether "Save as scenario" has been pressed since the last call.
    bool takeSaveRequest() { return std::exchange(saveRequested_, false); }

private:
    void keepInView(const Bench& bench, const Playout* ghost);

    bool saveRequested_ = false;
    /// The ticks that it shows.
    double from_ = 0;
    double span_ = 8 * ticksPerSecond;
};

} // namespace ledgehound
