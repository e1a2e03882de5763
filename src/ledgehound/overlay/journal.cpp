#include <ledgehound/overlay/journal.hpp>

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
    std::vector<Entry>& entries = entries_[actor];
    const auto& past = history.entries();
    const auto chosen =
        std::find_if(std::make_reverse_iterator(entryAt(history, history.now() + 1)), past.rend(),
                     [&](const History::Entry& entry) { return entry.event.actor == actor && !entry.options.empty(); });
    choice_ = chosen == past.rend() ? std::nullopt : std::optional{*chosen};
    for (auto at = std::make_reverse_iterator(entryAt(history, history.now()));
         at != past.rend() && entries.size() < depth; ++at)
        if (const auto* const change = at->event.as<StateChanged>(); change && at->event.actor == actor)
            entries.push_back({at->event.tick, *change});
}

std::span<const Journal::Entry> Journal::of(ActorId actor) const {
    const auto found = entries_.find(actor);
    return found == entries_.end() ? std::span<const Entry>{} : found->second;
}

} // namespace ledgehound
