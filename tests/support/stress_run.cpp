#include "support/stress_run.hpp"

#include "support/test_world.hpp"

#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/field_format.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/sim/combat/projectiles.hpp>
#include <ledgehound/sim/visit_members.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace ledgehound {
namespace {

/// Box2D's floats tell points half a tile apart up to about here.
constexpr double maxBodyDistance = 4e6;

std::vector<double> extremeNumbersOf(const FieldInfo& info) {
    std::vector<double> ends{info.min, info.max};
    for (const double small : {0.0, std::numeric_limits<double>::denorm_min(), 1e-6, secondsPerTick})
        if (info.min < small && small < info.max) ends.push_back(small);
    return ends;
}

/// Each coordinate at each of its ends, or as it is.
std::vector<Vec2> extremePointsOf(Vec2 point, const FieldInfo& info) {
    std::vector<Vec2> corners{{info.min, info.max}, {info.max, info.min}};
    for (const double end : extremeNumbersOf(info))
        corners.insert(corners.end(), {{end, end}, {end, point.y}, {point.x, end}});
    return corners;
}

RoomDef makeStressRoom(const std::string& enemy) {
    RoomDef room = roomFromGrid(R"(
        ...............##.......
        ........................
        ##H###.........###..==..
        ..H.....................
        ..H.......P.../#\.......
        ######^^###########..###)");
    room.actors = {{.name = "foe", .id = enemy, .at = {12.5, 1}, .patrol = {{9, 1}, {13, 1}}},
                   {.id = enemy, .at = {22.5, 1}, .zone = {{8, 0}, {24, 6}}, .emergeTime = 0.2}};
    room.doors = {
        {.name = "gate", .at = {4.5, 1}, .size = {1, 2}, .switchPositions = {{9, 1}}, .autoToggleSeconds = 3}};
    room.signs = {{"Here", {10, 4}}};
    room.checkpoints = {{.at = {9, 1}}};
    room.terrain.platforms = {{.stops = {{7.5, 4}, {13, 4}, {13, 2.5}}}};
    room.terrain.shapes = {{.points = {{22.5, 3}, {24, 3}, {24, 4}}}};
    room.terrain.teleports = {{.from = {1, 1}, .to = {16, 4}}};
    room.terrain.forbidden = {{{0, 4}, {1, 6}}};
    return room;
}

template <class T> bool containsNaN(const T& value) {
    if constexpr (std::is_same_v<T, double>) {
        return std::isnan(value);
    } else if constexpr (std::is_base_of_v<Actor, T> && !std::is_same_v<T, Actor>) {
        bool found = false;
        visitBases(value, [&](const auto&... bases) { found = (containsNaN(bases) || ...); });
        return found;
    } else if constexpr (requires { value.has_value(); }) {
        return value && containsNaN(*value);
    } else if constexpr (requires { value.begin(); }) {
        return std::ranges::any_of(value, [](const auto& item) { return containsNaN(item); });
    } else if constexpr (std::is_aggregate_v<T>) {
        bool found = false;
        visitMembers(value, [&](const auto&... members) { found = (containsNaN(members) || ...); });
        return found;
    } else {
        return false;
    }
}

std::optional<std::string> findBrokenInvariant(const State& state) {
    const auto astray = [](const Body& body) { return !(length(body.position) < maxBodyDistance); };
    if (containsNaN(state)) return "the state holds a NaN";
    if (astray(state.player.body) || std::ranges::any_of(state.enemies, astray, &Enemy::body))
        return "a body has left the world";
    if (state.projectiles.size() > maxLiveProjectiles(state)) return "there are too many shots";
    if (state.pickups.size() > maxPickups) return "there are too many pickups";
    return std::nullopt;
}

/// What the overlay asks about each enemy.
void runInspectorQueries(const Simulation& simulation) {
    for (const Enemy& enemy : simulation.state().enemies) {
        simulation.getAttackRatings(enemy);
        simulation.getEnemyPath(enemy);
        simulation.forecast(enemy);
        simulation.getPatrolPoints(enemy);
        simulation.getBlackboardValues(enemy);
    }
}

Simulation startStressSimulation(const StressTuning& tuning, const Setup& setup) {
    const Content content{tuning.data, tuning.room};
    Diagnostics diagnostics;
    check(content, setup, diagnostics);
    if (!diagnostics.failed()) return {content, setup};
    Simulation simulation{{testData(), makeStressRoom(tuning.room.actors.front().id)}, setup};
    simulation.apply(SwapContent{content});
    return simulation;
}

} // namespace

std::vector<FieldValue> extremeValuesOf(const Field& field) {
    std::vector<FieldValue> values;
    const auto add = [&](const auto& some) { values.insert(values.end(), some.begin(), some.end()); };
    const FieldInfo& info = field.info;
    std::visit(
        Overloaded{[&](const bool* flag) { values.emplace_back(!*flag); },
                   [&](const int*) {
                       add(std::array{static_cast<int>(info.min), static_cast<int>(info.max)});
                   },
                   [&](const double*) { add(extremeNumbersOf(info)); },
                   [&](const Number*) {
                       for (const double end : info.whole ? std::vector{info.min, info.max} : extremeNumbersOf(info))
                           values.emplace_back(Number{end});
                       add(std::array{Number{info.min, info.max}, Number{std::string{"distance * 1000 - 2000"}}});
                   },
                   [&](Vec2* point) { add(extremePointsOf(*point, info)); },
                   [&](std::vector<Vec2>* points) {
                       if (points->empty()) return;
                       values.emplace_back(std::vector(points->size(), points->front()));
                       for (const Vec2 corner : extremePointsOf(points->back(), info))
                           std::get<std::vector<Vec2>>(values.emplace_back(*points)).back() = corner;
                   },
                   [&](const EnumFieldRef& one) {
                       for (std::uint32_t index = 0; index < one.names.size(); ++index) values.emplace_back(index);
                   },
                   [&](const EnumSetFieldRef& some) {
                       add(std::array{0U, (1U << some.names.size()) - 1});
                   },
                   [](const auto&) {}},
        field.ref);
    return values;
}

StressTuning::StressTuning(const std::string& enemy, Data start) : data(std::move(start)), room(makeStressRoom(enemy)) {
    // So that any ability may be turned into a summon, and what it calls is a summoner too.
    for (AbilityDef& ability : enemyById(data, enemy).abilities)
        if (ability.summonedEnemyId.empty()) ability.summonedEnemyId = enemy;
}

std::vector<Tunable> StressTuning::tunables() {
    const ArchetypeId kind = data.findEnemy(room.actors.front().id);
    const bool runsTrees = !data.enemy(kind).brain.treeName.empty() || !data.enemy(kind).boss.phases.empty();
    std::vector<Tunable> all;
    const auto add = [&](const std::string& owner, const FieldTable& table) {
        forEachField(table, [&](const std::string& path, const Field& field) {
            all.push_back({owner + '.' + path, field});
        });
    };
    for (const TunableOwner owner : listTunableOwners(data))
        if (owner.role == TunableOwner::Role::Enemy ? owner.kind == kind
                                                    : owner.role != TunableOwner::Role::Tree || runsTrees)
            add(nameOf(owner, data), describe(owner, data));
    add("room", describe(room));
    return all;
}

void StressTuning::randomizeToExtremes(double share, Random& random, std::string_view pathPrefix) {
    std::vector<std::pair<Tunable, FieldValue>> pushed;
    for (const Tunable& tunable : tunables()) {
        if (!tunable.path.starts_with(pathPrefix) || !random.chance(share)) continue;
        const std::vector<FieldValue> values = extremeValuesOf(tunable.field);
        if (values.empty()) continue;
        pushed.emplace_back(tunable, getFieldValue(tunable.field));
        setFieldValue(tunable.field, values[random.next() % values.size()]);
    }
    // An error is mended by taking back the value that it names, or failing that the one that was pushed last.
    for (;;) {
        const std::vector<ValidationProblem> problems = validate(data);
        if (std::ranges::count(problems, Severity::Error, &ValidationProblem::severity) == 0) return;
        const auto takeBack = [&](const auto& push) {
            const bool blamed = std::ranges::any_of(problems, [&](const ValidationProblem& problem) {
                return problem.severity == Severity::Error && problem.path == push.first.path;
            });
            if (blamed) setFieldValue(push.first.field, push.second);
            return blamed;
        };
        if (std::erase_if(pushed, takeBack) > 0) continue;
        setFieldValue(pushed.back().first.field, pushed.back().second);
        pushed.pop_back();
    }
}

std::string StressTuning::describeChangesFrom(StressTuning other) {
    const std::vector<Tunable> now = tunables();
    const std::vector<Tunable> before = other.tunables();
    std::string text;
    for (std::size_t index = 0; index < now.size(); ++index)
        if (getFieldValue(now[index].field) != getFieldValue(before[index].field))
            text += fmt::format("{}={} ", now[index].path, formatFieldValue(now[index].field));
    return text;
}

StressRun::StressRun(const StressTuning& tuning, std::uint64_t seed)
    : random_{mixBits(seed)}, simulation_(startStressSimulation(tuning, {.seed = seed, .god = random_.chance(0.3)})) {
    debris_.setTerrain(simulation_.atlas().terrain());
}

void StressRun::edit(const StressTuning& tuning) {
    simulation_.apply(SwapContent{simulation_.content().withData(tuning.data).withRoom(tuning.room)});
    debris_.setTerrain(simulation_.atlas().terrain());
}

std::optional<std::string> StressRun::run(Tick ticks, const TickObserver& observer) {
    constexpr Tick checkInterval = 20;
    for (Tick tick = 1; tick <= ticks; ++tick) {
        randomizeInput();
        simulation_.step(held_);
        const std::span<const Event> events = simulation_.takeEvents();
        stepDebris(events);
        if (observer) observer(simulation_, events);
        if (tick % checkInterval != 0 && tick != ticks) continue;
        if (const auto rule = findBrokenInvariant(simulation_.state()))
            return fmt::format("{} at tick {}", *rule, simulation_.state().tick);
        runInspectorQueries(simulation_);
    }
    return std::nullopt;
}

void StressRun::randomizeInput() {
    const State& state = simulation_.state();
    if (random_.chance(0.08))
        held_ = Buttons::fromBits(random_.chance(0.3) ? 0 : static_cast<std::uint32_t>(random_.next()) & 0x1ffU);
    if (!random_.chance(0.015)) return;
    const Vec2 aside{random_.between(-4, 4), random_.between(0, 2)};
    const auto foe = std::ranges::find_if(state.enemies, &Enemy::alive);
    const Content& content = simulation_.content();
    if (foe == state.enemies.end())
        simulation_.apply(SpawnEnemy{content.data().findEnemy(content.room().actors.front().id), Vec2{11, 1} + aside});
    else if (state.possessedEnemy() || random_.chance(0.1))
        simulation_.apply(PossessEnemy{state.possessedEnemy() ? playerId : foe->id});
    else if (state.player.alive())
        simulation_.apply(MoveActor{playerId, Box{{}, {24, 6}}.clamp(foe->body.position + aside)});
}

/// As the window does, since Box2D asserts on what it cannot handle.
void StressRun::stepDebris(std::span<const Event> events) {
    const Data& data = simulation_.content().data();
    for (const Event& event : events)
        if (const auto* died = event.as<ActorDied>())
            debris_.spawnPieces(
                Box::fromCentre(died->at, died->kind.valid() ? data.enemy(died->kind).body.size : data.player.size),
                died->direction, {}, random_.next());
    debris_.step(simulation_.state().tick - 1, data.game.gravity);
}

} // namespace ledgehound
