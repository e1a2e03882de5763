#pragma once

#include <ledgehound/ai/tree/tree_instance.hpp>

namespace ledgehound {

/// One boss's fight. It is over, and gone from the state, when the boss dies.
struct BossFight {
    enum class FightState : std::uint8_t { Waiting, InProgress, Lost };

    ActorId boss;
    /// Not valid for a boss that has none.
    ArenaId arena;
    FightState fightState = FightState::Waiting;
    /// Not valid until the fight starts.
    PhaseId phase;
    /// While the present phase is being announced, the boss neither acts nor can be hurt.
    TickSpan transition;
    /// Where the boss waits, and where it returns when the fight is reset.
    Vec2 waitPosition;

    bool isInProgress() const { return fightState == FightState::InProgress; }
};

} // namespace ledgehound
