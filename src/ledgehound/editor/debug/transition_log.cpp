#include <ledgehound/editor/debug/transition_log.hpp>
#include <ledgehound/editor/editor_session.hpp>

#include <algorithm>

namespace ledgehound {

void TransitionLog::record(const State& state, std::span<const Event> events) {
    for (const Event& event : events)
        if (const auto* const change = event.as<AiStateChanged>()) {
            std::vector<Entry>& entries = transitionsByActor_[event.actor];
            entries.insert(entries.begin(), {event.tick, *change});
            if (entries.size() > maxTransitionsPerActor) entries.pop_back();
        }
    if (transitionsByActor_.size() > state.enemies.size())
        std::erase_if(transitionsByActor_, [&](const auto& entry) { return state.find(entry.first) == nullptr; });
}

void TransitionLog::rebuild(const History& history, ActorId actor) {
    clear();
    lastAttackChoice_.reset();
    readEventsSinceTick(history, actor, distantPastTick);
}

void TransitionLog::update(const EditorSession& session, ActorId actor) {
    const History& history = session.history();
    // An edit may cancel an attack choice that was recorded for a tick that has not run again yet.
    const bool goesOn = historyReadCursor_ && historyReadCursor_->actor == actor &&
                        historyReadCursor_->seekCount == session.seekCount() &&
                        historyReadCursor_->resetCount == session.resetCount() &&
                        historyReadCursor_->tick <= history.now() &&
                        !(lastAttackChoice_ && lastAttackChoice_->event.tick >= historyReadCursor_->tick);
    if (goesOn)
        readEventsSinceTick(history, actor, historyReadCursor_->tick);
    else
        rebuild(history, actor);
    historyReadCursor_ = {actor, session.seekCount(), session.resetCount(), history.now()};
}

void TransitionLog::readEventsSinceTick(const History& history, ActorId actor, Tick since) {
    const auto oldest = std::make_reverse_iterator(findFirstEntryFrom(history, since));
    const auto chosen =
        std::find_if(std::make_reverse_iterator(findFirstEntryFrom(history, history.now() + 1)), oldest,
                     [&](const History::Entry& entry) { return entry.event.actor == actor && !entry.options.empty(); });
    if (chosen != oldest) lastAttackChoice_ = *chosen;

    std::vector<Entry>& entries = transitionsByActor_[actor];
    std::size_t added = 0;
    for (auto at = std::make_reverse_iterator(findFirstEntryFrom(history, history.now()));
         at != oldest && added < maxTransitionsPerActor; ++at)
        if (const auto* const change = at->event.as<AiStateChanged>(); change && at->event.actor == actor)
            entries.insert(entries.begin() + static_cast<std::ptrdiff_t>(added++), {at->event.tick, *change});
    entries.resize(std::min(entries.size(), maxTransitionsPerActor));
}

std::span<const TransitionLog::Entry> TransitionLog::transitionsFor(ActorId actor) const {
    const auto found = transitionsByActor_.find(actor);
    return found == transitionsByActor_.end() ? std::span<const Entry>{} : found->second;
}

} // namespace ledgehound
