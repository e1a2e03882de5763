#include <ledgehound/overlay/log_index.hpp>
#include <ledgehound/overlay/search.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

template <class... Kinds> bool isOneOf(const Event& event) { return (... || (event.as<Kinds>() != nullptr)); }

} // namespace

Topic topicOf(const Event& event) {
    if (isOneOf<StateChanged, Woke, FightStarted, PhaseChanged, FightEnded>(event)) return Topic::States;
    if (isOneOf<Attacked, Telegraphed, ShotEnded>(event)) return Topic::Attacks;
    if (isOneOf<Damaged, Guarded, Afflicted, Died>(event)) return Topic::Hits;
    if (isOneOf<Linked, PathFailed>(event)) return Topic::Paths;
    return isOneOf<Moved, Teleported>(event) ? Topic::Moves : Topic::Room;
}

const History::Entry& LogIndex::at(std::size_t row, const History& history) const {
    const auto& entries = history.entries();
    const auto index = entryAt(history, rows_[row].tick) - entries.begin() + rows_[row].place;
    return entries[std::min(static_cast<std::size_t>(index), entries.size() - 1)];
}

std::size_t LogIndex::countBefore(Tick tick) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(rows_, tick, {}, &Row::tick) - rows_.begin());
}

bool LogIndex::passes(const History::Entry& entry) const {
    const Event& event = entry.event;
    const auto* const damage = event.as<Damaged>();
    if (filter_.actor && event.actor != filter_.actor && !(damage && damage->source == filter_.actor)) return false;
    if (filter_.hidden.has(topicOf(event))) return false;
    return filter_.words.empty() || matches(sentenceOf(entry, roster_), filter_.words);
}

std::size_t LogIndex::sift(const History& history, Tick tick, std::size_t where) {
    const auto first = entryAt(history, tick);
    auto entry = first;
    for (; entry != history.entries().end() && entry->event.tick == tick; ++entry) {
        roster_.learn(*entry);
        if (passes(*entry))
            rows_.insert(rows_.begin() + static_cast<std::ptrdiff_t>(where++),
                         {tick, static_cast<std::int32_t>(entry - first)});
    }
    return static_cast<std::size_t>(entry - first);
}

void LogIndex::forgetFrom(Tick tick) {
    rows_.resize(countBefore(tick));
    sifted_ = std::min(sifted_, tick);
}

/// The oldest tick may have lost only some of its events, so it is sifted again.
void LogIndex::trimFront(const History& history) {
    if (history.entries().empty()) return forgetFrom(0);
    const Tick oldest = history.entries().front().event.tick;
    while (!rows_.empty() && rows_.front().tick <= oldest) rows_.pop_front();
    if (oldest < sifted_) sift(history, oldest, 0);
}

void LogIndex::update(const Bench& bench, const LogFilter& filter, std::size_t budget) {
    const History& history = bench.history();
    const auto& entries = history.entries();
    const Extent extent{entries.size(), entries.empty() ? 0 : entries.back().event.tick, history.last()};
    if (bench.resets() != resets_) roster_ = {};
    roster_.learn(bench.simulation());
    // A history is rewritten from the tick that is shown. After a seek that was not seen, that can be any tick.
    if (bench.resets() != resets_ || filter != filter_ || (extent != extent_ && bench.seeks() != seeks_))
        forgetFrom(0);
    else if (bench.seeks() == seeks_ && (extent != extent_ || history.now() == history.last()))
        forgetFrom(shown_);
    filter_ = filter;
    extent_ = extent;
    shown_ = history.now();
    seeks_ = bench.seeks();
    resets_ = bench.resets();
    trimFront(history);

    auto next = entryAt(history, sifted_);
    for (std::size_t spent = 0; next != entries.end() && spent < budget;) {
        const std::size_t count = sift(history, next->event.tick, rows_.size());
        sifted_ = next->event.tick + 1;
        spent += count;
        next += static_cast<std::ptrdiff_t>(count);
    }
    complete_ = next == entries.end();
}

} // namespace ledgehound
