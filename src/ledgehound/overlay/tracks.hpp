#pragma once

#include <ledgehound/sim/history.hpp>

/// What the time line shows of a history. It knows no window.
namespace ledgehound {

/// One actor over a span of ticks. Its bands and swings last from `from` until just before `to`.
struct ActorTrack {
    struct Band {
        Tick from = 0;
        Tick to = 0;
        StateId state{};
        /// None if it began before the span.
        std::optional<Reason> reason;
    };
    struct Swing {
        Tick from = 0;
        Tick to = 0;
        AttackPart part{};
        std::string_view ability;
    };
    struct Wound {
        Tick tick = 0;
        double amount = 0;
    };

    ActorId actor;
    std::string_view kind;
    std::vector<Band> bands;
    std::vector<Swing> swings;
    std::vector<Wound> wounds;
};

/// The player's, then that of `inspected`, then those who did something, then the rest; `most` at most. The span must
/// hold the history's present tick. They are valid until the history changes.
std::vector<ActorTrack> tracksOf(const History& history, Tick from, Tick to, ActorId inspected, std::size_t most);

/// Where a hit on the player had its beginning: the tick in which the attack was chosen, or a second before a hit that
/// came of no attack.
struct Culprit {
    Tick tick = 0;
    ActorId actor;
};
/// The nearest before, or after, the history's present tick.
std::optional<Culprit> previousHit(const History& history);
std::optional<Culprit> nextHit(const History& history);

} // namespace ledgehound
