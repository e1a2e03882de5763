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

inline constexpr ActorId firstEnemy{1};

/// The frozen data of tests/data, and the data that the game ships with. Each is loaded once.
const Data& testData();
const Data& shippedData();
/// The room of a grid literal. Its first line break and its indentation do not count. Throws if it is no grid.
RoomDef roomOf(std::string_view grid);

/// These throw if there is no such id.
EnemyDef& enemyIn(Data& data, std::string_view id);
AbilityDef& abilityIn(EnemyDef& enemy, std::string_view id);

using Tweak = std::function<void(Data&)>;
/// A tweak of one enemy.
Tweak tweak(std::string id, std::function<void(EnemyDef&)> change);

using EventTest = std::function<bool(const Event&)>;
/// Each of these accepts the events of any actor.
EventTest entered(StateId state);
EventTest because(Reason reason);
EventTest attackPart(AttackPart part);
EventTest linkPart(LinkPart part);
EventTest feat(Feat which);
template <class What> EventTest any() {
    return [](const Event& event) { return event.as<What>() != nullptr; };
}
EventTest of(ActorId actor, EventTest test);

/// A small room, the frozen data and a running simulation, with a log of all that has happened.
class Stage {
public:
    static constexpr Tick patience = 20 * ticksPerSecond;

    /// Throws if the tweaked data or the setup is not valid.
    explicit Stage(std::string_view grid, const Tweak& change = {}, const Setup& setup = {});
    explicit Stage(RoomDef room, const Tweak& change = {}, const Setup& setup = {});

    /// The buttons that the player holds from now on.
    Stage& hold(Buttons buttons);
    /// Runs one tick with these held as well.
    void tap(Buttons buttons);
    void run(Tick ticks);
    void runSeconds(double seconds) { run(ticksIn(seconds)); }
    /// Runs to the end of the next tick that has such an event, or in which `done` holds. False if none came in time.
    bool runUntil(const EventTest& test, Tick limit = patience);
    bool runUntil(const std::function<bool()>& done, Tick limit = patience);

    void apply(const Command& command);
    void movePlayer(Vec2 feet) { apply(MoveActor{playerId, feet}); }
    void makeGod() { apply(SetGod{true}); }
    ActorId spawn(std::string_view id, Vec2 feet, Facing facing = Facing::Left);
    /// A live edit.
    void edit(const Tweak& change);

    Simulation& simulation() { return simulation_; }
    const State& state() const { return simulation_.state(); }
    Tick now() const { return state().tick; }
    const Player& player() const { return state().player; }
    /// Throws once it has been removed.
    const Enemy& enemy(ActorId actor = firstEnemy) const;
    Vec2 playerAt() const { return player().body.position; }
    Vec2 enemyAt(ActorId actor = firstEnemy) const { return enemy(actor).body.position; }

    std::span<const Event> events() const { return events_; }
    /// Empties the log.
    void forget() { events_.clear(); }
    std::vector<Tick> ticksOf(const EventTest& test) const;
    std::size_t count(const EventTest& test) const { return ticksOf(test).size(); }
    template <class What> std::vector<What> all(ActorId actor = firstEnemy) const {
        std::vector<What> found;
        for (const Event& event : events_)
            if (const What* what = event.as<What>(); what != nullptr && event.actor == actor) found.push_back(*what);
        return found;
    }
    /// The links that it has finished.
    std::vector<LinkKind> linksTaken(ActorId actor = firstEnemy) const;
    /// Its transitions, each as "Idle -inChaseZone-> Approach".
    std::vector<std::string> transitions(ActorId actor = firstEnemy) const;
    /// The ids of the abilities that it has wound up.
    std::vector<std::string> attacksBegun(ActorId actor = firstEnemy) const;

private:
    std::span<const Event> collect();
    std::span<const Event> step(Buttons buttons);

    Simulation simulation_;
    Buttons held_;
    std::vector<Event> events_;
};

} // namespace ledgehound
