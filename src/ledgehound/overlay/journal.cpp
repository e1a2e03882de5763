#include <ledgehound/overlay/bench.hpp>
#include <ledgehound/overlay/journal.hpp>

#include <algorithm>

namespace ledgehound {

void Journal::record(const State& state, std::span<const Event> events) {
    for (const Event& event : events)
        if (const auto* const change = event.as<StateChanged>()) {
            std::vector<Entry>& entries = entries_[event.actor];
            entries.insert(entries.begin(), {event.tick, *change});
            if (entries.size() > depth) entries.pop_back();
        }
    if (entries_.size() > state.enemies.size())
        std::erase_if(entries_, [&](const auto& entry) { return state.find(entry.first) == nullptr; });
}

void Journal::recall(const History& history, ActorId actor) {
    clear();
    choice_.reset();
    read(history, actor, longAgo);
}

void Journal::follow(const Bench& bench, ActorId actor) {
    const History& history = bench.history();
    // An edit may take back a choice that was still to come.
    const bool goesOn = followed_ && followed_->actor == actor && followed_->seeks == bench.seeks() &&
                        followed_->resets == bench.resets() && followed_->tick <= history.now() &&
                        !(choice_ && choice_->event.tick >= followed_->tick);
    if (goesOn)
        read(history, actor, followed_->tick);
    else
        recall(history, actor);
    followed_ = {actor, bench.seeks(), bench.resets(), history.now()};
}

void Journal::read(const History& history, ActorId actor, Tick since) {
    const auto oldest = std::make_reverse_iterator(entryAt(history, since));
    const auto chosen =
        std::find_if(std::make_reverse_iterator(entryAt(history, history.now() + 1)), oldest,
                     [&](const History::Entry& entry) { return entry.event.actor == actor && !entry.options.empty(); });
    if (chosen != oldest) choice_ = *chosen;

    std::vector<Entry>& entries = entries_[actor];
    std::size_t added = 0;
    for (auto at = std::make_reverse_iterator(entryAt(history, history.now())); at != oldest && added < depth; ++at)
        if (const auto* const change = at->event.as<StateChanged>(); change && at->event.actor == actor)
            entries.insert(entries.begin() + static_cast<std::ptrdiff_t>(added++), {at->event.tick, *change});
    entries.resize(std::min(entries.size(), depth));
}

std::span<const Journal::Entry> Journal::of(ActorId actor) const {
    const auto found = entries_.find(actor);
    return found == entries_.end() ? std::span<const Entry>{} : found->second;
}

} // namespace ledgehound
