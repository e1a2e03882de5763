#pragma once

#include <ledgehound/sim/edition.hpp>
#include <ledgehound/sim/simulation.hpp>

namespace ledgehound {

/// These buttons are held from this tick until the next press.
struct Press {
    Tick tick = 0;
    Buttons held;

    bool operator==(const Press&) const = default;
};

/// Something done to a run from outside, just before this tick ran. A live edit is an Edition, never a SwapContent.
struct Order {
    Tick tick = 0;
    std::variant<Command, Edition> what;
};

enum class CheckScope : std::uint8_t {
    /// Where everybody is, their hp and their state. It is all that a replay of format 1 has.
    Actors,
    /// Also the tick's events, facings, shots, pickups, coins, score and doors.
    Everything
};

/// Of what a tick gave. Unlike `hashOf` it does not depend on how the state is laid out, so it can be compared across
/// releases.
std::uint32_t checkOf(const State& state, CheckScope scope = CheckScope::Everything);

/// All that it takes to run one visit to one room again, from its first tick.
struct Recording {
    Edition start;
    Setup setup;
    /// Both in the order of their ticks.
    std::vector<Press> presses;
    std::vector<Order> orders;
    /// `checkOf` the state after each tick.
    std::vector<std::uint32_t> checks;
    CheckScope checkScope = CheckScope::Everything;

    Tick length() const { return static_cast<Tick>(checks.size()); }
    Buttons heldAt(Tick tick) const;
    std::span<const Order> ordersAt(Tick tick) const;

    /// Applies a command to `simulation`, which must be at the recording's end, and adds it.
    void apply(Simulation& simulation, const Command& command);
    /// The same for a tick. The events are left to be taken.
    void step(Simulation& simulation, Buttons held);
    /// The two halves of that, for a caller who runs the tick between them.
    void beginTick(Buttons held);
    void endTick(const State& state) { checks.push_back(checkOf(state, checkScope)); }
    /// Forgets all that was done from `tick` on.
    void cut(Tick tick);

    Simulation begin() const { return {start.content(), setup}; }
    /// Runs the tick that `simulation` is at as it was recorded, its orders first.
    void replayTick(Simulation& simulation) const;
    /// The edition that was in force when this tick was reached, before its orders.
    const Edition& editionAt(Tick tick) const;
};

/// Does to a run what the order did.
void obey(Simulation& simulation, const Order& order);

} // namespace ledgehound
