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
        StateChanged change;
    };
    static constexpr std::size_t maxTransitions = 32;

    /// Forgets the enemies that are no longer in `state`.
    void record(const State& state, std::span<const Event> events);
    /// Forgets all else, and takes one actor's changes up to the tick that the history is at.
    void rebuild(const History& history, ActorId actor);
    /// The same, but while the run only goes on it reads only what is new. A horde's history is long.
    void update(const EditorSession& session, ActorId actor);
    void clear() {
        entries_.clear();
        cursor_.reset();
    }
    /// The newest first.
    std::span<const Entry> transitionsFor(ActorId actor) const;
    /// The recalled actor's last choice of attack, which may be in the tick that is about to run. Null if it has none.
    const History::Entry* lastAttackChoice() const { return lastAttackChoice_ ? &*lastAttackChoice_ : nullptr; }

private:
    struct ReadCursor {
        ActorId actor;
        int seekCount = 0;
        int resetCount = 0;
        Tick tick = 0;
    };

    /// Adds what the actor has done from the tick `since` on.
    void readSince(const History& history, ActorId actor, Tick since);

    std::optional<ReadCursor> cursor_;
    std::map<ActorId, std::vector<Entry>> entries_;
    std::optional<History::Entry> lastAttackChoice_;
};

} // namespace ledgehound
