#pragma once

#include <ledgehound/sim/simulation.hpp>

#include <gmock/gmock.h>

#include <functional>
#include <ostream>

namespace ledgehound {

/// Failures name enums and points as designers do.
template <NamedEnum Enum> std::ostream& operator<<(std::ostream& out, Enum value) { return out << nameOf(value); }
inline std::ostream& operator<<(std::ostream& out, Vec2 point) {
    return out << '(' << point.x << ", " << point.y << ')';
}

inline constexpr ActorId firstEnemyId{1};

/// The frozen data of tests/data, and the data that the game ships with. Each is loaded once.
const Data& testData();
const Data& shippedData();
/// The room of a grid literal. Its first line break and its indentation do not count. Throws if it is no grid.
RoomDef roomFromGrid(std::string_view grid);

/// These throw if there is no such id.
EnemyDef& enemyById(Data& data, std::string_view id);
AbilityDef& abilityById(EnemyDef& enemy, std::string_view id);

using DataTweak = std::function<void(Data&)>;
/// A tweak of one enemy.
DataTweak tweakEnemy(std::string id, std::function<void(EnemyDef&)> change);

using EventPredicate = std::function<bool(const Event&)>;
/// Each of these accepts the events of any actor.
EventPredicate enteredState(AiStateId state);
EventPredicate changedStateBecause(TransitionReason reason);
EventPredicate attackEvent(AttackPhase part);
EventPredicate linkEvent(LinkPhase part);
EventPredicate moveEvent(MoveEventKind which);
template <class What> EventPredicate anyEvent() {
    return [](const Event& event) { return event.as<What>() != nullptr; };
}
EventPredicate ofActor(ActorId actor, EventPredicate test);

/// A small room, the frozen data and a running simulation, with a log of all that has happened.
class TestWorld {
public:
    static constexpr Tick defaultTimeoutTicks = 20 * ticksPerSecond;

    /// Throws if the tweaked data or the setup is not valid.
    explicit TestWorld(std::string_view grid, const DataTweak& change = {}, const Setup& setup = {});
    explicit TestWorld(RoomDef room, const DataTweak& change = {}, const Setup& setup = {});

    /// The buttons that the player holds from now on.
    TestWorld& hold(Buttons buttons);
    /// Runs one tick with these held as well.
    void tap(Buttons buttons);
    void run(Tick ticks);
    void runSeconds(double seconds) { run(secondsToTicks(seconds)); }
    /// Runs to the end of the next tick that has such an event, or in which `done` holds. False if none came in time.
    bool runUntil(const EventPredicate& test, Tick limit = defaultTimeoutTicks);
    bool runUntil(const std::function<bool()>& done, Tick limit = defaultTimeoutTicks);

    void apply(const Command& command);
    void movePlayer(Vec2 feet) { apply(MoveActor{playerId, feet}); }
    void enableGodMode() { apply(SetGodMode{true}); }
    ActorId spawn(std::string_view id, Vec2 feet, Facing facing = Facing::Left);
    /// A live edit.
    void edit(const DataTweak& change);

    Simulation& simulation() { return simulation_; }
    const State& state() const { return simulation_.state(); }
    Tick now() const { return state().tick; }
    const Player& player() const { return state().player; }
    /// Throws once it has been removed.
    const Enemy& enemy(ActorId actor = firstEnemyId) const;
    Vec2 playerPosition() const { return player().body.position; }
    Vec2 enemyPosition(ActorId actor = firstEnemyId) const { return enemy(actor).body.position; }

    std::span<const Event> events() const { return events_; }
    /// Empties the log.
    void clearEvents() { events_.clear(); }
    std::vector<Tick> eventTicks(const EventPredicate& test) const;
    std::size_t count(const EventPredicate& test) const { return eventTicks(test).size(); }
    template <class What> std::vector<What> all(ActorId actor = firstEnemyId) const {
        std::vector<What> found;
        for (const Event& event : events_)
            if (const What* what = event.as<What>(); what != nullptr && event.actor == actor) found.push_back(*what);
        return found;
    }
    /// The links that it has finished.
    std::vector<LinkKind> completedLinks(ActorId actor = firstEnemyId) const;
    /// Its transitions, each as "Idle -inChaseZone-> Approach".
    std::vector<std::string> transitions(ActorId actor = firstEnemyId) const;
    /// The ids of the abilities that it has wound up.
    std::vector<std::string> startedAttacks(ActorId actor = firstEnemyId) const;

private:
    std::span<const Event> collectEvents();
    std::span<const Event> step(Buttons buttons);

    Simulation simulation_;
    Buttons held_;
    std::vector<Event> events_;
};

} // namespace ledgehound
