#pragma once

#include <ledgehound/editor/debug/event_text.hpp>
#include <ledgehound/editor/editor_session.hpp>

#include <deque>
#include <optional>
#include <string>

namespace ledgehound {

enum class LogCategory : std::uint8_t { States, Attacks, Hits, Paths, Moves, Room };
constexpr auto enumValueNames(LogCategory) { return names("states", "attacks", "hits", "paths", "moves", "room"); }

LogCategory categorizeEvent(const Event& event);

struct LogFilter {
    /// Only what this actor does, and the damage that it deals.
    std::optional<ActorId> actor;
    EnumSet<LogCategory> hiddenCategories;
    /// Each must be in the sentence.
    std::string searchText;

    bool operator==(const LogFilter&) const = default;
};

/// The events of a bench's history that pass a filter. It sifts only what is new, and only so much at a time.
class LogIndex {
public:
    /// Call before reading, whenever the bench may have changed. Sifts about `budget` events.
    void update(const EditorSession& session, const LogFilter& filter, std::size_t budget = 10'000);
    /// Whether the last update got to the end of the history.
    bool isComplete() const { return complete_; }

    std::size_t size() const { return rows_.size(); }
    const History::Entry& at(std::size_t row, const History& history) const;
    /// How many of the rows come before `tick`.
    std::size_t countBefore(Tick tick) const;
    const ActorRegistry& actorRegistry() const { return actorRegistry_; }

private:
    /// The history drops events at both ends, so a row names its event by tick and by place within the tick.
    struct Row {
        Tick tick = 0;
        std::int32_t indexInTick = 0;
    };
    /// Enough of a history to tell that it has changed.
    struct HistorySummary {
        std::size_t events = 0;
        Tick newest = 0;
        Tick last = 0;
        bool operator==(const HistorySummary&) const = default;
    };

    bool passesFilter(const History::Entry& entry) const;
    /// Adds the rows of one tick at `where`, and returns how many events that tick has.
    std::size_t indexTick(const History& history, Tick tick, std::size_t where);
    void dropRowsFrom(Tick tick);
    void trimFront(const History& history);

    std::deque<Row> rows_;
    ActorRegistry actorRegistry_;
    LogFilter filter_;
    /// The ticks before this have been sifted.
    Tick indexedUntil_ = 0;
    bool complete_ = false;
    /// As they were at the last update.
    HistorySummary historySummary_;
    Tick shownTick_ = 0;
    int seekCount_ = 0;
    int resetCount_ = 0;
};

} // namespace ledgehound
