#pragma once

#include <ledgehound/sim/history.hpp>

#include <map>
#include <span>

namespace ledgehound {

class EditorSession;

/// The last few state changes of each enemy.
class TransitionLog {
public:
    struct Entry {
        Tick tick = 0;
        AiStateChanged change;
    };
    static constexpr std::size_t maxTransitionsPerActor = 32;

    /// Forgets the enemies that are no longer in `state`.
    void record(const State& state, std::span<const Event> events);
    /// Clears the log, then reads one actor's state changes up to the current tick.
    void rebuild(const History& history, ActorId actor);
    /// Like `rebuild`, but reads only new events unless time has jumped. The history of a crowd is long.
    void update(const EditorSession& session, ActorId actor);
    void clear() {
        transitionsByActor_.clear();
        historyReadCursor_.reset();
    }
    /// The newest first.
    std::span<const Entry> transitionsFor(ActorId actor) const;
    /// The last attack choice of the actor given to `rebuild` or `update`, or null. It may be in the next tick to run.
    const History::Entry* lastAttackChoice() const { return lastAttackChoice_ ? &*lastAttackChoice_ : nullptr; }

private:
    struct ReadCursor {
        ActorId actor;
        int seekCount = 0;
        int resetCount = 0;
        Tick tick = 0;
    };

    /// Adds what the actor has done from the tick `since` on.
    void readEventsSinceTick(const History& history, ActorId actor, Tick since);

    std::optional<ReadCursor> historyReadCursor_;
    std::map<ActorId, std::vector<Entry>> transitionsByActor_;
    std::optional<History::Entry> lastAttackChoice_;
};

} // namespace ledgehound
