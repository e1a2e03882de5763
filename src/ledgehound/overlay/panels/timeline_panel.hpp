#pragma once

#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/editor/selection.hpp>
#include <ledgehound/sim/history/what_if.hpp>

#include <utility>

namespace ledgehound {

/// A track for each actor, under a ruler and a bar of the whole history. Dragging any of them scrubs.
class TimelinePanel {
public:
    /// `whatIfOutcome` is how things would go after the latest edits, if they are being compared.
    void draw(const Box& area, EditorSession& session, EditorSelection& selection, const RunTrace* whatIfOutcome);
    /// Whether "Save as scenario" has been pressed since the last call.
    bool takeSaveRequest() { return std::exchange(saveRequested_, false); }

private:
    void scrollToPlayhead(const EditorSession& session, const RunTrace* whatIfOutcome);

    bool saveRequested_ = false;
    /// The ticks that it shows.
    double viewStartTick_ = 0;
    double viewTickCount_ = 8 * ticksPerSecond;
};

} // namespace ledgehound
