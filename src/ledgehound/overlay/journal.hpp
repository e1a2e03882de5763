#pragma once

#include <ledgehound/sim/history.hpp>

#include <map>
#include <span>

namespace ledgehound {

class Bench;

/// The last few state changes of each enemy.
class Journal {
public:
    struct Entry {
        Tick tick = 0;
        StateChanged change;
    };
    static constexpr std::size_t depth = 32;

    /// Forgets the enemies that are no longer in `state`.
    void record(const State& state, std::span<const Event> events);
    /// Forgets all else, and takes one actor's changes up to the tick that the history is at.
    void recall(const History& history, ActorId actor);
    /// The same, but while the run only goes on it reads only what is new. A horde's history is long.
    void follow(const Bench& bench, ActorId actor);
    void clear() {
        entries_.clear();
        followed_.reset();
    }
    /// The newest first.
    std::span<const Entry> of(ActorId actor) const;
    /// The recalled actor's last choice of attack, which may be in the tick that is about to run. Null if it has none.
    const History::Entry* choice() const { return choice_ ? &*choice_ : nullptr; }

private:
    struct Bookmark {
        ActorId actor;
        int seeks = 0;
        int resets = 0;
        Tick tick = 0;
    };

    /// Adds what the actor has done from the tick `since` on.
    void read(const History& history, ActorId actor, Tick since);

    std::optional<Bookmark> followed_;
    std::map<ActorId, std::vector<Entry>> entries_;
    std::optional<History::Entry> choice_;
};

} // namespace ledgehound
