#pragma once

#include <ledgehound/ai/tree/tree_instance.hpp>

namespace ledgehound {

/// One boss's fight. Bosses whose arenas overlap fight together, and a dead one is kept until that fight ends.
struct BossFight {
    enum class FightState : std::uint8_t { Waiting, InProgress, Lost, BossDefeated };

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
    /// Valid if the room placed the boss. It brings a dead one back when its fight is reset.
    PlacementId placement;

    bool isInProgress() const { return fightState == FightState::InProgress; }
};

} // namespace ledgehound
