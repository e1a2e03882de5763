#pragma once

#include <ledgehound/sim/history.hpp>

#include <map>
#include <span>

namespace ledgehound {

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
    void clear() { entries_.clear(); }
    /// The newest first.
    std::span<const Entry> of(ActorId actor) const;
    /// The recalled actor's last choice of attack, which may be in the tick that is about to run. Null if it has none.
    const History::Entry* choice() const { return choice_ ? &*choice_ : nullptr; }

private:
    std::map<ActorId, std::vector<Entry>> entries_;
    std::optional<History::Entry> choice_;
};

} // namespace ledgehound
