#pragma once

#include "support/test_world.hpp"

#include <ledgehound/defs/tunables.hpp>
#include <ledgehound/physics/debris.hpp>
#include <ledgehound/sim/simulation.hpp>

#include <functional>

/// Play with values at the ends of their ranges, which are read from the declarations.
namespace ledgehound {

/// A number's least, its most, and what lies just above 0; every choice and flag. Text has no extremes.
std::vector<FieldValue> extremeValuesOf(const Field& field);

/// All that a designer edits. At first it is the shipped data, and a small room with one of each fixture.
struct StressTuning {
    Data data;
    RoomDef room;

    /// The room places this enemy.
    explicit StressTuning(const std::string& enemy, Data start = testData());

    /// The values that bear on that enemy's fights. Those of the room have paths that begin with "room".
    std::vector<Tunable> tunables();
    /// Pushes about this share of them to an extreme, but none that a file could not hold.
    void randomizeToExtremes(double share, Random& random, std::string_view pathPrefix = {});
    /// How it differs from `other`, as --set would say it.
    std::string describeChangesFrom(StressTuning other);
};

/// A player who presses buttons at random, and is never left without an enemy nearby.
class StressRun {
public:
    using TickObserver = std::function<void(const Simulation&, std::span<const Event>)>;

    /// If somebody would start inside a wall, the tuning comes as a live edit before the first tick.
    StressRun(const StressTuning& tuning, std::uint64_t seed);

    void edit(const StressTuning& tuning);
    /// Runs until the time is up or a rule is broken, and names that rule.
    std::optional<std::string> run(Tick ticks, const TickObserver& observer = {});
    const Simulation& simulation() const { return simulation_; }

private:
    void randomizeInput();
    void stepDebris(std::span<const Event> events);

    Random random_;
    Simulation simulation_;
    Debris debris_;
    Buttons held_;
};

} // namespace ledgehound
