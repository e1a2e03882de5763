#include "support/test_world.hpp"

#include "support/paths.hpp"

#include <ledgehound/defs/validate.hpp>
#include <ledgehound/io/data/ascii_grid.hpp>
#include <ledgehound/io/data_files.hpp>

#include <fmt/format.h>

#include <sstream>
#include <stdexcept>

namespace ledgehound {
namespace {

void throwOnError(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics.all())
        if (diagnostic.severity == Severity::Error) throw std::invalid_argument(diagnostic.text());
}

Data loadBuiltInData() {
    Diagnostics diagnostics;
    std::optional<Data> loaded = loadData({}, diagnostics);
    throwOnError(diagnostics);
    return std::move(loaded).value();
}

Data applyTweak(Data data, const DataTweak& change) {
    if (!change) return data;
    change(data);
    for (const ValidationProblem& problem : validate(data))
        if (problem.severity == Severity::Error) throw std::invalid_argument(problem.cause);
    return data;
}

Simulation startCheckedSimulation(const Content& content, const Setup& setup) {
    Diagnostics diagnostics;
    check(content, setup, diagnostics);
    throwOnError(diagnostics);
    return {content, setup};
}

template <class What, class Value> EventPredicate eventWithField(Value What::*member, Value value) {
    return [=](const Event& event) { return event.as<What>() != nullptr && event.as<What>()->*member == value; };
}

} // namespace

const Data& testData() {
    static const Data data = loadBuiltInData();
    return data;
}

const Data& shippedData() {
    static const Data data = [] {
        const UseShippedData shipped;
        return loadBuiltInData();
    }();
    return data;
}

RoomDef roomFromGrid(std::string_view grid) {
    std::istringstream lines{std::string{grid}};
    std::string text;
    for (std::string line; std::getline(lines >> std::ws, line);) text += line + '\n';
    Diagnostics diagnostics;
    std::optional<RoomDef> room = parseGrid(text, {"stage"}, diagnostics);
    throwOnError(diagnostics);
    return std::move(room).value();
}

EnemyDef& enemyById(Data& data, std::string_view id) { return data.enemies.at(data.findEnemy(id).index()); }

AbilityDef& abilityById(EnemyDef& enemy, std::string_view id) {
    return enemy.abilities.at(findAbility(enemy.abilities, id).index());
}

DataTweak tweakEnemy(std::string id, std::function<void(EnemyDef&)> change) {
    return [id = std::move(id), change = std::move(change)](Data& data) { change(enemyById(data, id)); };
}

EventPredicate enteredState(AiStateId state) { return eventWithField(&AiStateChanged::to, state); }
EventPredicate changedStateBecause(TransitionReason reason) { return eventWithField(&AiStateChanged::reason, reason); }
EventPredicate attackEvent(AttackPhase part) { return eventWithField(&AttackPhaseChanged::part, part); }
EventPredicate linkEvent(LinkPhase part) { return eventWithField(&Linked::part, part); }
EventPredicate moveEvent(MoveEventKind which) { return eventWithField(&PlayerMoveEvent::moveKind, which); }

EventPredicate ofActor(ActorId actor, EventPredicate test) {
    return [actor, test = std::move(test)](const Event& event) { return event.actor == actor && test(event); };
}

TestWorld::TestWorld(std::string_view grid, const DataTweak& change, const Setup& setup)
    : TestWorld(roomFromGrid(grid), change, setup) {}

TestWorld::TestWorld(RoomDef room, const DataTweak& change, const Setup& setup)
    : simulation_(startCheckedSimulation({applyTweak(testData(), change), std::move(room)}, setup)) {
    collectEvents();
}

std::span<const Event> TestWorld::collectEvents() {
    const std::span<const Event> fresh = simulation_.takeEvents();
    events_.insert(events_.end(), fresh.begin(), fresh.end());
    return fresh;
}

std::span<const Event> TestWorld::step(Buttons buttons) {
    simulation_.step(buttons);
    return collectEvents();
}

TestWorld& TestWorld::hold(Buttons buttons) {
    held_ = buttons;
    return *this;
}

void TestWorld::tap(Buttons buttons) { step(held_ | buttons); }

void TestWorld::run(Tick ticks) {
    for (Tick tick = 0; tick < ticks; ++tick) step(held_);
}

bool TestWorld::runUntil(const EventPredicate& test, Tick limit) {
    for (Tick tick = 0; tick < limit; ++tick)
        if (std::ranges::any_of(step(held_), test)) return true;
    return false;
}

bool TestWorld::runUntil(const std::function<bool()>& done, Tick limit) {
    for (Tick tick = 0; tick < limit; ++tick) {
        step(held_);
        if (done()) return true;
    }
    return false;
}

void TestWorld::apply(const Command& command) {
    simulation_.apply(command);
    collectEvents();
}

ActorId TestWorld::spawn(std::string_view id, Vec2 feet, Facing facing) {
    const ActorId actor = state().nextActorId;
    apply(SpawnEnemy{simulation_.content().data().findEnemy(id), feet, facing});
    return enemy(actor).id;
}

void TestWorld::edit(const DataTweak& change) {
    const Content& content = simulation_.content();
    apply(SwapContent{content.withData(applyTweak(content.data(), change))});
}

const Enemy& TestWorld::enemy(ActorId actor) const {
    const Enemy* found = state().find(actor);
    if (found == nullptr) throw std::out_of_range(fmt::format("there is no actor {}", actor.value));
    return *found;
}

std::vector<Tick> TestWorld::eventTicks(const EventPredicate& test) const {
    std::vector<Tick> ticks;
    for (const Event& event : events_)
        if (test(event)) ticks.push_back(event.tick);
    return ticks;
}

std::vector<LinkKind> TestWorld::completedLinks(ActorId actor) const {
    std::vector<LinkKind> kinds;
    for (const Linked& link : all<Linked>(actor))
        if (link.part == LinkPhase::Done) kinds.push_back(link.kind);
    return kinds;
}

std::vector<std::string> TestWorld::transitions(ActorId actor) const {
    std::vector<std::string> texts;
    for (const AiStateChanged& change : all<AiStateChanged>(actor))
        texts.push_back(fmt::format("{} -{}-> {}", nameOf(change.from), nameOf(change.reason), nameOf(change.to)));
    return texts;
}

std::vector<std::string> TestWorld::startedAttacks(ActorId actor) const {
    const Data& data = simulation_.content().data();
    std::vector<std::string> ids;
    for (const AttackPhaseChanged& attack : all<AttackPhaseChanged>(actor)) {
        const auto& abilities = attack.kind.valid() ? data.enemy(attack.kind).abilities : data.player.abilities;
        if (attack.part == AttackPhase::Windup) ids.push_back(abilities[attack.ability.index()].id);
    }
    return ids;
}

} // namespace ledgehound
