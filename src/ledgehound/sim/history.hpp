#pragma once

#include <ledgehound/sim/history/recording.hpp>

#include <deque>

namespace ledgehound {

/// A run that can be rewound. It keeps snapshots of the recent past, and reaches the ticks between them by replaying
/// the recording. A step or a command at an earlier tick discards the later ticks.
class History {
public:
    /// Limits on the rewind time and on memory. A crowded room has fewer snapshots, and a horde only the latest.
    static constexpr Tick maxRewindTicks = 10 * 60 * ticksPerSecond;
    static constexpr std::size_t maxSnapshotBytes = std::size_t{80} << 20U;
    static constexpr std::size_t maxEvents = 400'000;

    /// An event, with the string ids of its enemy and ability, because the indices in the event change with a live
    /// edit.
    struct Entry {
        Event event;
        std::string kind;
        std::string ability;

        struct NamedAttackRating {
            std::string ability;
            AttackRating option;
        };
        /// For a wind-up that the selector chose: how it rated each ability.
        std::vector<NamedAttackRating> options;
    };

    History(const Content& content, const Setup& setup);

    Simulation& simulation() { return simulation_; }
    const Simulation& simulation() const { return simulation_; }
    const Recording& recording() const { return recording_; }
    /// What happened from `first` to `last`, in order.
    const std::deque<Entry>& entries() const { return entries_; }

    Tick firstTick() const { return snapshots_.front().tick; }
    Tick now() const { return simulation_.state().tick; }
    Tick lastTick() const { return recording_.length(); }
    /// The memory that the snapshots use.
    std::size_t snapshotBytes() const { return snapshotBytes_; }

    void apply(const Command& command);
    /// Runs and records a tick, and returns its events. They are valid until the next call.
    std::span<const Event> step(Buttons held);
    /// Goes to the nearest available tick, before that tick's commands. At the last tick, its commands are applied.
    void seek(Tick tick);
    /// Before the last tick, runs one as it was recorded, and returns its events.
    std::span<const Event> advance();

    /// Shows the current tick with other content, and records nothing. The next operation undoes the preview first.
    void preview(const Content& content);
    /// An independent simulation that starts at the current tick, without any preview.
    Simulation fork() const;

private:
    struct SavedState {
        Content content;
        State state;
    };

    void endPreview();
    void discardFuture();
    std::span<const Event> logEvents();
    void takeSnapshot();
    void discardOldest();

    Simulation simulation_;
    Recording recording_;
    std::deque<State> snapshots_;
    std::size_t snapshotBytes_ = 0;
    std::deque<Entry> entries_;
    std::optional<SavedState> stateBeforePreview_;
};

/// The first entry of this tick or a later one.
std::deque<History::Entry>::const_iterator findFirstEntryFrom(const History& history, Tick tick);

} // namespace ledgehound
