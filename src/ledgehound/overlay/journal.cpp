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

std::span<const Journal::Entry> Journal::of(ActorId actor) const {
    const auto found = entries_.find(actor);
    return found == entries_.end() ? std::span<const Entry>{} : found->second;
}

} // namespace ledgehound
