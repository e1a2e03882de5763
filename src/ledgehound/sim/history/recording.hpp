#pragma once

#include <ledgehound/sim/history/content_version.hpp>
#include <ledgehound/sim/simulation.hpp>

namespace ledgehound {

/// These buttons are held from this tick until the next press.
struct InputChange {
    Tick tick = 0;
    Buttons held;

    bool operator==(const InputChange&) const = default;
};

/// Something done to a run from outside, just before this tick ran. A live edit is an ContentVersion, never a
/// SwapContent.
struct RecordedCommand {
    Tick tick = 0;
    std::variant<Command, ContentVersion> what;
};

enum class ChecksumScope : std::uint8_t {
    /// Where everybody is, their hp and their state. It is all that a replay of format 1 has.
    Actors,
    /// Also the tick's events, facings, shots, pickups, coins, score and doors.
    Everything
};

/// Of what a tick gave. Unlike `hashOf` it does not depend on how the state is laid out, so it can be compared across
/// releases.
std::uint32_t computeChecksum(const State& state, ChecksumScope scope = ChecksumScope::Everything);

/// All that it takes to run one visit to one room again, from its first tick.
struct Recording {
    ContentVersion start;
    Setup setup;
    /// Both in the order of their ticks.
    std::vector<InputChange> inputChanges;
    std::vector<RecordedCommand> commands;
    /// `computeChecksum` the state after each tick.
    std::vector<std::uint32_t> checksums;
    ChecksumScope checksumScope = ChecksumScope::Everything;

    Tick length() const { return static_cast<Tick>(checksums.size()); }
    Buttons heldAt(Tick tick) const;
    std::span<const RecordedCommand> commandsAt(Tick tick) const;

    /// Applies a command to `simulation`, which must be at the recording's end, and adds it.
    void apply(Simulation& simulation, const Command& command);
    /// The same for a tick. The events are left to be taken.
    void step(Simulation& simulation, Buttons held);
    /// The two halves of that, for a caller who runs the tick between them.
    void beginTick(Buttons held);
    void endTick(const State& state) { checksums.push_back(computeChecksum(state, checksumScope)); }
    /// Forgets all that was done from `tick` on.
    void truncateFrom(Tick tick);

    Simulation begin() const { return {start.content(), setup}; }
    /// Runs the tick that `simulation` is at as it was recorded, its orders first.
    void replayTick(Simulation& simulation) const;
    /// The edition that was in force when this tick was reached, before its orders.
    const ContentVersion& contentVersionAt(Tick tick) const;
};

/// Does to a run what the order did.
void applyRecordedCommand(Simulation& simulation, const RecordedCommand& recordedCommand);

} // namespace ledgehound
