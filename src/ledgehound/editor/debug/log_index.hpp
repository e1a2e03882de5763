#pragma once

#include <ledgehound/editor/debug/event_text.hpp>
#include <ledgehound/editor/editor_session.hpp>

#include <deque>
#include <optional>
#include <string>

namespace ledgehound {

enum class LogCategory : std::uint8_t { AiStateChanges, Attacks, Hits, Paths, PlayerMovesAndTeleports, Room };
constexpr auto enumValueNames(LogCategory) { return names("states", "attacks", "hits", "paths", "moves", "room"); }

LogCategory categorizeEvent(const Event& event);

struct LogFilter {
    /// Only what this actor does, and the damage that it deals.
    std::optional<ActorId> actor;
    EnumSet<LogCategory> hiddenCategories;
    /// Every word must appear in the event's sentence.
    std::string searchText;

    bool operator==(const LogFilter&) const = default;
};

/// An index of the history events that pass a filter. Each update reads only new events, up to a budget.
class FilteredEventIndex {
public:
    /// Call before reading, whenever the session may have changed. Reads about `budget` events.
    void update(const EditorSession& session, const LogFilter& filter, std::size_t budget = 10'000);
    /// Whether the last update got to the end of the history.
    bool isComplete() const { return reachedEndOfHistory_; }

    std::size_t size() const { return rows_.size(); }
    const History::Entry& at(std::size_t row, const History& history) const;
    /// How many of the rows come before `tick`.
    std::size_t countRowsBeforeTick(Tick tick) const;
    const ActorNameRegistry& actorRegistry() const { return actorRegistry_; }

private:
    /// The history drops events at both ends, so a row names its event by tick and by place within the tick.
    struct Row {
        Tick tick = 0;
        std::int32_t indexInTick = 0;
    };
    /// Used to detect that the history has changed.
    struct HistorySummary {
        std::size_t eventCount = 0;
        Tick newestEventTick = 0;
        Tick lastTick = 0;
        bool operator==(const HistorySummary&) const = default;
    };

    bool passesFilter(const History::Entry& entry) const;
    /// Adds the rows of one tick at `where`, and returns how many events that tick has.
    std::size_t indexTick(const History& history, Tick tick, std::size_t where);
    void dropRowsFromTick(Tick tick);
    void dropExpiredRows(const History& history);

    std::deque<Row> rows_;
    ActorNameRegistry actorRegistry_;
    LogFilter filter_;
    /// All ticks before this one are indexed.
    Tick firstUnindexedTick_ = 0;
    bool reachedEndOfHistory_ = false;
    /// The values at the last update.
    HistorySummary historySummary_;
    Tick shownTick_ = 0;
    int seekCount_ = 0;
    int resetCount_ = 0;
};

} // namespace ledgehound
