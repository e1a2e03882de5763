#pragma once

#include <ledgehound/sim/history.hpp>

/// The data that the timeline panel shows.
namespace ledgehound {

/// One actor over a range of ticks. Each span includes `from` and excludes `to`.
struct ActorTimelineTrack {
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
        AttackPhase phase{};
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

/// At most `most` tracks: the player, then `inspected`, then active actors, then the rest. The tick range must include
/// the current tick. The tracks are valid until the history changes.
std::vector<ActorTimelineTrack> buildActorTracks(const History& history, Tick from, Tick to, ActorId inspected,
                                                 std::size_t most);

/// When a hit on the player began: the tick in which the attack was chosen, or one second before the hit if no attack
/// caused it.
struct PlayerHitCause {
    Tick tick = 0;
    ActorId actor;
    /// Empty if no attack caused it.
    std::string ability;
};
/// The nearest before, or after, the history's present tick.
std::optional<PlayerHitCause> findPreviousPlayerHit(const History& history);
std::optional<PlayerHitCause> findNextPlayerHit(const History& history);

} // namespace ledgehound
