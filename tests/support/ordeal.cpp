#include "support/ordeal.hpp"

#include "support/stage.hpp"

#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/field_text.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/sim/members.hpp>
#include <ledgehound/sim/shots.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace ledgehound {
namespace {

/// Box2D's floats tell points half a tile apart up to about here.
constexpr double farthestBody = 4e6;

std::vector<double> endsOf(const About& about) {
    std::vector<double> ends{about.min, about.max};
    for (const double small : {0.0, std::numeric_limits<double>::denorm_min(), 1e-6, tickSeconds})
        if (about.min < small && small < about.max) ends.push_back(small);
    return ends;
}

/// Each coordinate at each of its ends, or as it is.
std::vector<Vec2> cornersOf(Vec2 point, const About& about) {
    std::vector<Vec2> corners{{about.min, about.max}, {about.max, about.min}};
    for (const double end : endsOf(about)) corners.insert(corners.end(), {{end, end}, {end, point.y}, {point.x, end}});
    return corners;
}

RoomDef yardWith(const std::string& enemy) {
    RoomDef room = roomOf(R"(
        ...............##.......
        ........................
        ##H###.........###..==..
        ..H.....................
        ..H.......P.../#\.......
        ######^^###########..###)");
    room.actors = {{.name = "foe", .id = enemy, .at = {12.5, 1}, .patrol = {{9, 1}, {13, 1}}},
                   {.id = enemy, .at = {22.5, 1}, .zone = {{8, 0}, {24, 6}}, .emergeTime = 0.2}};
    room.doors = {{.name = "gate", .at = {4.5, 1}, .size = {1, 2}, .switches = {{9, 1}}, .cycle = 3}};
    room.signs = {{"Here", {10, 4}}};
    room.checkpoints = {{.at = {9, 1}}};
    room.terrain.platforms = {{.stops = {{7.5, 4}, {13, 4}, {13, 2.5}}}};
    room.terrain.shapes = {{.points = {{22.5, 3}, {24, 3}, {24, 4}}}};
    room.terrain.teleports = {{.from = {1, 1}, .to = {16, 4}}};
    room.terrain.forbidden = {{{0, 4}, {1, 6}}};
    return room;
}

template <class T> bool holdsNaN(const T& value) {
    if constexpr (std::is_same_v<T, double>) {
        return std::isnan(value);
    } else if constexpr (requires { value.has_value(); }) {
        return value && holdsNaN(*value);
    } else if constexpr (requires { value.begin(); }) {
        return std::ranges::any_of(value, [](const auto& item) { return holdsNaN(item); });
    } else if constexpr (std::is_aggregate_v<T>) {
        bool found = false;
        withMembers(value, [&](const auto&... members) { found = (holdsNaN(members) || ...); });
        return found;
    } else {
        return false;
    }
}

std::optional<std::string> brokenRule(const State& state) {
    const auto astray = [](const Body& body) { return !(length(body.position) < farthestBody); };
    if (holdsNaN(state)) return "the state holds a NaN";
    if (astray(state.player.body) || std::ranges::any_of(state.enemies, astray, &Enemy::body))
        return "a body has left the world";
    if (state.projectiles.size() > mostShots(state)) return "there are too many shots";
    if (state.pickups.size() > maxPickups) return "there are too many pickups";
    return std::nullopt;
}

/// What the overlay asks about each enemy.
void inspect(const Simulation& simulation) {
    for (const Enemy& enemy : simulation.state().enemies) {
        simulation.optionsOf(enemy);
        simulation.pathOf(enemy);
        simulation.patrolOf(enemy);
        simulation.blackboardOf(enemy);
    }
}

Simulation startWith(const Tuning& tuning, const Setup& setup) {
    const Content content{tuning.data, tuning.room};
    Diagnostics diagnostics;
    check(content, setup, diagnostics);
    if (!diagnostics.failed()) return {content, setup};
    Simulation simulation{{testData(), yardWith(tuning.room.actors.front().id)}, setup};
    simulation.apply(SwapContent{content});
    return simulation;
}

} // namespace

std::vector<FieldValue> extremesOf(const Field& field) {
    std::vector<FieldValue> values;
    const auto add = [&](const auto& some) { values.insert(values.end(), some.begin(), some.end()); };
    const About& about = field.about;
    std::visit(Overloaded{[&](const bool* flag) { values.emplace_back(!*flag); },
                          [&](const int*) {
                              add(std::array{static_cast<int>(about.min), static_cast<int>(about.max)});
                          },
                          [&](const double*) { add(endsOf(about)); },
                          [&](Vec2* point) { add(cornersOf(*point, about)); },
                          [&](std::vector<Vec2>* points) {
                              if (points->empty()) return;
                              values.emplace_back(std::vector(points->size(), points->front()));
                              for (const Vec2 corner : cornersOf(points->back(), about))
                                  std::get<std::vector<Vec2>>(values.emplace_back(*points)).back() = corner;
                          },
                          [&](const Choice& one) {
                              for (std::uint32_t index = 0; index < one.names.size(); ++index)
                                  values.emplace_back(index);
                          },
                          [&](const Choices& some) {
                              add(std::array{0U, (1U << some.names.size()) - 1});
                          },
                          [](const auto&) {}},
               field.ref);
    return values;
}

Tuning::Tuning(const std::string& enemy) : data(testData()), room(yardWith(enemy)) {
    // So that any ability may be turned into a summon, and what it calls is a summoner too.
    for (AbilityDef& ability : enemyIn(data, enemy).abilities)
        if (ability.summons.empty()) ability.summons = enemy;
}

std::vector<Tunable> Tuning::tunables() {
    const KindId kind = data.findEnemy(room.actors.front().id);
    const bool runsTrees = !data.enemy(kind).brain.tree.empty() || !data.enemy(kind).boss.phases.empty();
    std::vector<Tunable> all;
    const auto add = [&](const std::string& owner, const Table& table) {
        forEachField(table, [&](const std::string& path, const Field& field) {
            all.push_back({owner + '.' + path, field});
        });
    };
    for (const Owner owner : ownersOf(data))
        if (owner.role == Owner::Role::Enemy ? owner.kind == kind : owner.role != Owner::Role::Tree || runsTrees)
            add(nameOf(owner, data), describe(owner, data));
    add("room", describe(room));
    return all;
}

void Tuning::push(double share, Random& random) {
    std::vector<std::pair<Tunable, FieldValue>> pushed;
    for (const Tunable& tunable : tunables()) {
        if (!random.chance(share)) continue;
        const std::vector<FieldValue> values = extremesOf(tunable.field);
        if (values.empty()) continue;
        pushed.emplace_back(tunable, valueOf(tunable.field));
        assign(tunable.field, values[random.next() % values.size()]);
    }
    // An error is mended by taking back the value that it names, or failing that the one that was pushed last.
    for (;;) {
        const std::vector<Problem> problems = validate(data);
        if (std::ranges::count(problems, Severity::Error, &Problem::severity) == 0) return;
        const auto takeBack = [&](const auto& push) {
            const bool blamed = std::ranges::any_of(problems, [&](const Problem& problem) {
                return problem.severity == Severity::Error && problem.path == push.first.path;
            });
            if (blamed) assign(push.first.field, push.second);
            return blamed;
        };
        if (std::erase_if(pushed, takeBack) > 0) continue;
        assign(pushed.back().first.field, pushed.back().second);
        pushed.pop_back();
    }
}

std::string Tuning::changesFrom(Tuning other) {
    const std::vector<Tunable> now = tunables();
    const std::vector<Tunable> before = other.tunables();
    std::string text;
    for (std::size_t index = 0; index < now.size(); ++index)
        if (valueOf(now[index].field) != valueOf(before[index].field))
            text += fmt::format("{}={} ", now[index].path, textOf(now[index].field));
    return text;
}

Ordeal::Ordeal(const Tuning& tuning, std::uint64_t seed)
    : random_{scrambled(seed)}, simulation_(startWith(tuning, {.seed = seed, .god = random_.chance(0.3)})) {
    debris_.setTerrain(simulation_.atlas().terrain());
}

void Ordeal::edit(const Tuning& tuning) {
    simulation_.apply(SwapContent{simulation_.content().withData(tuning.data).withRoom(tuning.room)});
    debris_.setTerrain(simulation_.atlas().terrain());
}

std::optional<std::string> Ordeal::run(Tick ticks, const Onlooker& onlooker) {
    constexpr Tick checkInterval = 20;
    for (Tick tick = 1; tick <= ticks; ++tick) {
        stir();
        simulation_.step(held_);
        const std::span<const Event> events = simulation_.takeEvents();
        tumble(events);
        if (onlooker) onlooker(simulation_, events);
        if (tick % checkInterval != 0 && tick != ticks) continue;
        if (const auto rule = brokenRule(simulation_.state()))
            return fmt::format("{} at tick {}", *rule, simulation_.state().tick);
        inspect(simulation_);
    }
    return std::nullopt;
}

void Ordeal::stir() {
    const State& state = simulation_.state();
    if (random_.chance(0.08))
        held_ = Buttons::fromBits(random_.chance(0.3) ? 0 : static_cast<std::uint32_t>(random_.next()) & 0x1ffU);
    if (!random_.chance(0.015)) return;
    const Vec2 aside{random_.between(-4, 4), random_.between(0, 2)};
    const auto foe = std::ranges::find_if(state.enemies, &Enemy::alive);
    const Content& content = simulation_.content();
    if (foe == state.enemies.end())
        simulation_.apply(SpawnEnemy{content.data().findEnemy(content.room().actors.front().id), Vec2{11, 1} + aside});
    else if (state.controlled() || random_.chance(0.1))
        simulation_.apply(TakeControl{state.controlled() ? playerId : foe->id});
    else if (state.player.alive())
        simulation_.apply(MoveActor{playerId, Box{{}, {24, 6}}.clamp(foe->body.position + aside)});
}

/// As the window does, since Box2D asserts on what it cannot handle.
void Ordeal::tumble(std::span<const Event> events) {
    const Data& data = simulation_.content().data();
    for (const Event& event : events)
        if (const auto* died = event.as<Died>())
            debris_.burst(
                Box::around(died->at, died->kind.valid() ? data.enemy(died->kind).body.size : data.player.size),
                died->direction, {}, random_.next());
    debris_.step(simulation_.state().tick - 1, data.game.gravity);
}

} // namespace ledgehound
