#pragma once

#include <ledgehound/sim/history/recording.hpp>

#include <deque>

namespace ledgehound {

/// A run that can be wound back. It keeps snapshots of the recent past, and reaches the ticks between them by running
/// the recording. Anything done at an earlier tick forgets what came after.
class History {
public:
    /// How far back it reaches, and what the snapshots may weigh. A crowded room has fewer, and a horde only the
    /// latest.
    static constexpr Tick maxRewindTicks = 10 * 60 * ticksPerSecond;
    static constexpr std::size_t maxSnapshotBytes = std::size_t{128} << 20U;
    static constexpr std::size_t maxEvents = 400'000;

    /// An event, with the ids of the enemy and the ability that it names: its own numbers hold only until an edit.
    struct Entry {
        Event event;
        std::string kind;
        std::string ability;

        struct NamedAttackOption {
            std::string ability;
            AttackOption option;
        };
        /// For a wind-up that the selector chose, what it made of each ability.
        std::vector<NamedAttackOption> options;
    };

    History(const Content& content, const Setup& setup);

    Simulation& simulation() { return simulation_; }
    const Simulation& simulation() const { return simulation_; }
    const Recording& recording() const { return recording_; }
    /// What happened from `first` to `last`, in order.
    const std::deque<Entry>& entries() const { return entries_; }

    Tick first() const { return snapshots_.front().tick; }
    Tick now() const { return simulation_.state().tick; }
    Tick last() const { return recording_.length(); }
    /// What the snapshots weigh.
    std::size_t bytes() const { return bytes_; }

    void apply(const Command& command);
    /// Runs and records a tick, and returns its events. They are valid until the next call.
    std::span<const Event> step(Buttons held);
    /// Goes to the nearest tick that it has, as that was before its orders. The last tick has had its orders.
    void seek(Tick tick);
    /// Before the last tick, runs one as it was recorded, and returns its events.
    std::span<const Event> advance();

    /// Shows the present tick under other content, and records nothing: whatever is done next takes that back first.
    void preview(const Content& content);
    /// A run of its own, from the present tick as it was recorded.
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
    std::size_t bytes_ = 0;
    std::deque<Entry> entries_;
    /// What a preview hides.
    std::optional<SavedState> stateBeforePreview_;
};

/// The first entry of this tick or a later one.
std::deque<History::Entry>::const_iterator findFirstEntryFrom(const History& history, Tick tick);

} // namespace ledgehound
