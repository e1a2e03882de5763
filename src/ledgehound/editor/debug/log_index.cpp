#include <ledgehound/editor/debug/log_index.hpp>
#include <ledgehound/editor/text_search.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

template <class... Kinds> bool isAnyEventOf(const Event& event) { return (... || (event.as<Kinds>() != nullptr)); }

} // namespace

LogCategory categorizeEvent(const Event& event) {
    if (isAnyEventOf<AiStateChanged, EnemyWoke, BossFightStarted, BossPhaseChanged, BossFightEnded>(event))
        return LogCategory::AiStateChanges;
    if (isAnyEventOf<AttackPhaseChanged, TelegraphStarted, ProjectileEnded, ReactionFired, CuePlayed,
                     SpawnLimitReached>(event))
        return LogCategory::Attacks;
    if (isAnyEventOf<ActorDamaged, HitGuarded, StatusApplied, ActorDied, ActorHealed, ModifierApplied, PartDamaged,
                     ActorSeized, ActorEscaped, ShotStruck>(event))
        return LogCategory::Hits;
    if (isAnyEventOf<Linked, PathFailed>(event)) return LogCategory::Paths;
    return isAnyEventOf<PlayerMoveEvent, ActorTeleported>(event) ? LogCategory::PlayerMovesAndTeleports
                                                                 : LogCategory::Room;
}

const History::Entry& FilteredEventIndex::at(std::size_t row, const History& history) const {
    const auto& entries = history.entries();
    const auto index = findFirstEntryFrom(history, rows_[row].tick) - entries.begin() + rows_[row].indexInTick;
    return entries[std::min(static_cast<std::size_t>(index), entries.size() - 1)];
}

std::size_t FilteredEventIndex::countRowsBeforeTick(Tick tick) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(rows_, tick, {}, &Row::tick) - rows_.begin());
}

bool FilteredEventIndex::passesFilter(const History::Entry& entry) const {
    const Event& event = entry.event;
    const auto* const damage = event.as<ActorDamaged>();
    if (filter_.actor && event.actor != filter_.actor && !(damage && damage->source == filter_.actor)) return false;
    if (filter_.hiddenCategories.has(categorizeEvent(event))) return false;
    return filter_.searchText.empty() || matchesSearch(formatEventSentence(entry, actorRegistry_), filter_.searchText);
}

std::size_t FilteredEventIndex::indexTick(const History& history, Tick tick, std::size_t where) {
    const auto first = findFirstEntryFrom(history, tick);
    auto entry = first;
    for (; entry != history.entries().end() && entry->event.tick == tick; ++entry) {
        actorRegistry_.registerActors(*entry);
        if (passesFilter(*entry))
            rows_.insert(rows_.begin() + static_cast<std::ptrdiff_t>(where++),
                         {tick, static_cast<std::int32_t>(entry - first)});
    }
    return static_cast<std::size_t>(entry - first);
}

void FilteredEventIndex::dropRowsFromTick(Tick tick) {
    rows_.resize(countRowsBeforeTick(tick));
    firstUnindexedTick_ = std::min(firstUnindexedTick_, tick);
}

/// The oldest tick may have lost only some of its events, so it is indexed again.
void FilteredEventIndex::dropExpiredRows(const History& history) {
    if (history.entries().empty()) return dropRowsFromTick(0);
    const Tick oldest = history.entries().front().event.tick;
    while (!rows_.empty() && rows_.front().tick <= oldest) rows_.pop_front();
    if (oldest < firstUnindexedTick_) indexTick(history, oldest, 0);
}

void FilteredEventIndex::update(const EditorSession& session, const LogFilter& filter, std::size_t budget) {
    const History& history = session.history();
    const auto& entries = history.entries();
    const HistorySummary extent{entries.size(), entries.empty() ? 0 : entries.back().event.tick, history.lastTick()};
    if (session.resetCount() != resetCount_) actorRegistry_ = {};
    actorRegistry_.registerActors(session.simulation());
    // The history is rewritten from the shown tick. After a seek between two updates, that can be any tick.
    if (session.resetCount() != resetCount_ || filter != filter_ ||
        (extent != historySummary_ && session.seekCount() != seekCount_))
        dropRowsFromTick(0);
    else if (session.seekCount() == seekCount_ && (extent != historySummary_ || history.now() == history.lastTick()))
        dropRowsFromTick(shownTick_);
    filter_ = filter;
    historySummary_ = extent;
    shownTick_ = history.now();
    seekCount_ = session.seekCount();
    resetCount_ = session.resetCount();
    dropExpiredRows(history);

    auto next = findFirstEntryFrom(history, firstUnindexedTick_);
    for (std::size_t spent = 0; next != entries.end() && spent < budget;) {
        const std::size_t count = indexTick(history, next->event.tick, rows_.size());
        firstUnindexedTick_ = next->event.tick + 1;
        spent += count;
        next += static_cast<std::ptrdiff_t>(count);
    }
    reachedEndOfHistory_ = next == entries.end();
}

} // namespace ledgehound
