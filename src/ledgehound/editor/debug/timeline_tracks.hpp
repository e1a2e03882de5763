#pragma once

#include <ledgehound/sim/history.hpp>

/// What the time line shows of a history. It knows no window.
namespace ledgehound {

/// One actor over a span of ticks. Its bands and swings last from `from` until just before `to`.
struct ActorTrack {
    struct StateSpan {
        Tick from = 0;
        Tick to = 0;
        AiStateId state{};
        /// None if it began before the span.
        std::optional<TransitionReason> reason;
    };
    struct AttackSpan {
        Tick from = 0;
        Tick to = 0;
        AttackPhase part{};
        std::string_view ability;
    };
    struct DamageMarker {
        Tick tick = 0;
        double amount = 0;
    };

    ActorId actor;
    std::string_view kind;
    std::vector<StateSpan> stateSpans;
    std::vector<AttackSpan> attackSpans;
    std::vector<DamageMarker> damageMarkers;
};

/// The player's, then that of `inspected`, then those who did something, then the rest; `most` at most. The span must
/// hold the history's present tick. They are valid until the history changes.
std::vector<ActorTrack> buildActorTracks(const History& history, Tick from, Tick to, ActorId inspected,
                                         std::size_t most);

/// Where a hit on the player had its beginning: the tick in which the attack was chosen, or a second before a hit that
/// came of no attack.
struct PlayerHitOrigin {
    Tick tick = 0;
    ActorId actor;
};
/// The nearest before, or after, the history's present tick.
std::optional<PlayerHitOrigin> findPreviousPlayerHit(const History& history);
std::optional<PlayerHitOrigin> findNextPlayerHit(const History& history);

} // namespace ledgehound
