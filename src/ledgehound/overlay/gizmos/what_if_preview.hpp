#pragma once

#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/overlay/gizmos/gizmo_painter.hpp>
#include <ledgehound/sim/history/what_if.hpp>

namespace ledgehound {

/// The colour of everything in the what-if run.
inline constexpr Color whatIfColor = Color::fromHex(0x5ff2ff);

/// Compares the next seconds with and without the latest edits, while paused on a tick that was recorded without them.
class WhatIfPreview {
public:
    static constexpr Tick previewDurationTicks = 3 * ticksPerSecond;

    /// Simulates again if the tick or an edit has changed.
    void update(const EditorSession& session);
    /// Null if nothing is being compared.
    const RunTrace* editedRunTrace() const { return comparison_ ? &comparison_->edited : nullptr; }
    /// Draws the paths and hits that differ, bodies that move along the paths, and a text summary.
    void draw(const GizmoPainter& painter, const Box& viewport, const EditorSession& session) const;

private:
    std::optional<WhatIfComparison> comparison_;
    /// An attack that has been edited is already running.
    bool isEditedAttackRunning_ = false;
    std::array<int, 4> cacheKey_{};
};

} // namespace ledgehound
