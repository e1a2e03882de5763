#pragma once

#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/overlay/gizmos/gizmo_painter.hpp>
#include <ledgehound/sim/history/what_if.hpp>

namespace ledgehound {

/// Whatever would have happened is in this colour.
inline constexpr Color whatIfColor = Color::hex(0x5ff2ff);

/// While the bench is paused on a tick that its latest edits were not in force at, compares the next seconds.
class WhatIfPreview {
public:
    static constexpr Tick previewTicks = 3 * ticksPerSecond;

    /// Runs them again if the tick or an edit has changed.
    void update(const EditorSession& session);
    /// Null if nothing is being compared.
    const RunTrace* editedOutcome() const { return comparison_ ? &comparison_->edited : nullptr; }
    /// The paths and hits that differ, with bodies that run along them, and the sum of it in words.
    void draw(const GizmoPainter& painter, const Box& viewport, const EditorSession& session) const;

private:
    std::optional<WhatIfComparison> comparison_;
    /// An attack that has been edited is already running.
    bool editedAttackRunning_ = false;
    std::array<int, 4> cacheKey_{};
};

} // namespace ledgehound
