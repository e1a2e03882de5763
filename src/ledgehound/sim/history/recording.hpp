#pragma once

#include <ledgehound/sim/history/content_version.hpp>
#include <ledgehound/sim/simulation.hpp>

namespace ledgehound {

/// These buttons are held from this tick until the next change.
struct InputChange {
    Tick tick = 0;
    Buttons held;

    bool operator==(const InputChange&) const = default;
};

/// A command that was applied just before this tick ran. A live edit is a ContentVersion, never a SwapContent.
struct RecordedCommand {
    Tick tick = 0;
    std::variant<Command, ContentVersion> commandOrEdit;
};

enum class ChecksumScope : std::uint8_t {
    /// Each actor's position, hp and state. A replay of format 1 has only this.
    Actors,
    /// Also the tick's events, facings, shots, pickups, coins, score and doors.
    Everything
};

/// A checksum of a tick's result. Unlike `computeHash` it does not depend on the state's layout, so it can be compared
/// across releases.
std::uint32_t computeChecksum(const State& state, ChecksumScope scope = ChecksumScope::Everything);

/// All that it takes to run one visit to one room again, from its first tick.
struct Recording {
    ContentVersion start;
    Setup setup;
    /// Both in the order of their ticks.
    std::vector<InputChange> inputChanges;
    std::vector<RecordedCommand> commands;
    /// The result of `computeChecksum` after each tick.
    std::vector<std::uint32_t> checksums;
    ChecksumScope checksumScope = ChecksumScope::Everything;

    Tick length() const { return static_cast<Tick>(checksums.size()); }
    Buttons heldAt(Tick tick) const;
    std::span<const RecordedCommand> commandsAt(Tick tick) const;

    /// Applies a command to `simulation`, which must be at the recording's end, and adds it.
    void apply(Simulation& simulation, const Command& command);
    /// Runs and records a tick. The events stay in the simulation for the caller to take.
    void step(Simulation& simulation, Buttons held);
    /// The two halves of `step`, for a caller that runs the tick between them.
    void beginTick(Buttons held);
    void endTick(const State& state) { checksums.push_back(computeChecksum(state, checksumScope)); }
    /// Discards everything from `tick` on.
    void truncateFrom(Tick tick);

    Simulation begin() const { return {start.content(), setup}; }
    /// Runs the current tick of `simulation` as it was recorded, after applying that tick's commands.
    void replayTick(Simulation& simulation) const;
    /// The content in use when this tick was reached, before its commands.
    const ContentVersion& contentVersionAt(Tick tick) const;
};

void applyRecordedCommand(Simulation& simulation, const RecordedCommand& recordedCommand);

/// Runs the recording again, and returns the first tick whose checksum differs from the recorded one, if any.
std::optional<Tick> findFirstDesyncTick(const Recording& recording);

} // namespace ledgehound
