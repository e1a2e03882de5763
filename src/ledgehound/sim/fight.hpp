#pragma once

#include <ledgehound/ai/tree/run.hpp>

namespace ledgehound {

/// One boss's fight. It is over, and gone from the state, when the boss dies.
struct Fight {
    enum class Stage : std::uint8_t { Waiting, Raging, Lost };

    ActorId boss;
    /// Not valid for a boss that has none.
    ArenaId arena;
    Stage stage = Stage::Waiting;
    /// Not valid until the fight starts.
    PhaseId phase;
    /// While the present phase is being announced, the boss neither acts nor can be hurt.
    Showing transition;
    /// Where it waits, and is put back.
    Vec2 post;

    bool raging() const { return stage == Stage::Raging; }
};

} // namespace ledgehound
