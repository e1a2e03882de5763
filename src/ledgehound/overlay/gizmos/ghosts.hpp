#pragma once

#include <ledgehound/overlay/bench.hpp>
#include <ledgehound/overlay/gizmos/pen.hpp>
#include <ledgehound/sim/what_if.hpp>

namespace ledgehound {

/// Whatever would have happened is in this colour.
inline constexpr Color ghostInk = Color::hex(0x5ff2ff);

/// While the bench is paused on a tick that its latest edits were not in force at, compares the next seconds.
class Ghosts {
public:
    static constexpr Tick lookAhead = 3 * ticksPerSecond;

    /// Runs them again if the tick or an edit has changed.
    void update(const Bench& bench);
    /// Null if nothing is being compared.
    const Playout* would() const { return compared_ ? &compared_->would : nullptr; }
    /// The paths and hits that differ, with bodies that run along them, and the sum of it in words.
    void draw(const Pen& pen, const Box& stage, const Bench& bench) const;

private:
    std::optional<WhatIf> compared_;
    /// An attack that has been edited is already running.
    bool tooLate_ = false;
    std::array<int, 4> key_{};
};

} // namespace ledgehound
