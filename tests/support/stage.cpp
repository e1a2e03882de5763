#include "support/stage.hpp"

#include "support/paths.hpp"

#include <ledgehound/defs/validate.hpp>
#include <ledgehound/io/data_files.hpp>
#include <ledgehound/io/grid.hpp>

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

Data tweaked(Data data, const Tweak& change) {
    if (!change) return data;
    change(data);
    for (const Problem& problem : validate(data))
        if (problem.severity == Severity::Error) throw std::invalid_argument(problem.cause);
    return data;
}

Simulation start(const Content& content, const Setup& setup) {
    Diagnostics diagnostics;
    check(content, setup, diagnostics);
    throwOnError(diagnostics);
    return {content, setup};
}

template <class What, class Value> EventTest having(Value What::*member, Value value) {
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

RoomDef roomOf(std::string_view grid) {
    std::istringstream lines{std::string{grid}};
    std::string text;
    for (std::string line; std::getline(lines >> std::ws, line);) text += line + '\n';
    Diagnostics diagnostics;
    std::optional<RoomDef> room = parseGrid(text, {"stage"}, diagnostics);
    throwOnError(diagnostics);
    return std::move(room).value();
}

EnemyDef& enemyIn(Data& data, std::string_view id) { return data.enemies.at(data.findEnemy(id).index()); }

AbilityDef& abilityIn(EnemyDef& enemy, std::string_view id) {
    return enemy.abilities.at(findAbility(enemy.abilities, id).index());
}

Tweak tweak(std::string id, std::function<void(EnemyDef&)> change) {
    return [id = std::move(id), change = std::move(change)](Data& data) { change(enemyIn(data, id)); };
}

EventTest entered(StateId state) { return having(&StateChanged::to, state); }
EventTest because(Reason reason) { return having(&StateChanged::reason, reason); }
EventTest attackPart(AttackPart part) { return having(&Attacked::part, part); }
EventTest linkPart(LinkPart part) { return having(&Linked::part, part); }
EventTest feat(Feat which) { return having(&Moved::feat, which); }

EventTest of(ActorId actor, EventTest test) {
    return [actor, test = std::move(test)](const Event& event) { return event.actor == actor && test(event); };
}

Stage::Stage(std::string_view grid, const Tweak& change, const Setup& setup) : Stage(roomOf(grid), change, setup) {}

Stage::Stage(RoomDef room, const Tweak& change, const Setup& setup)
    : simulation_(start({tweaked(testData(), change), std::move(room)}, setup)) {
    collect();
}

std::span<const Event> Stage::collect() {
    const std::span<const Event> fresh = simulation_.takeEvents();
    events_.insert(events_.end(), fresh.begin(), fresh.end());
    return fresh;
}

std::span<const Event> Stage::step(Buttons buttons) {
    simulation_.step(buttons);
    return collect();
}

Stage& Stage::hold(Buttons buttons) {
    held_ = buttons;
    return *this;
}

void Stage::tap(Buttons buttons) { step(held_ | buttons); }

void Stage::run(Tick ticks) {
    for (Tick tick = 0; tick < ticks; ++tick) step(held_);
}

bool Stage::runUntil(const EventTest& test, Tick limit) {
    for (Tick tick = 0; tick < limit; ++tick)
        if (std::ranges::any_of(step(held_), test)) return true;
    return false;
}

bool Stage::runUntil(const std::function<bool()>& done, Tick limit) {
    for (Tick tick = 0; tick < limit; ++tick) {
        step(held_);
        if (done()) return true;
    }
    return false;
}

void Stage::apply(const Command& command) {
    simulation_.apply(command);
    collect();
}

ActorId Stage::spawn(std::string_view id, Vec2 feet, Facing facing) {
    const ActorId actor = state().nextActor;
    apply(SpawnEnemy{simulation_.content().data().findEnemy(id), feet, facing});
    return enemy(actor).id;
}

void Stage::edit(const Tweak& change) {
    const Content& content = simulation_.content();
    apply(SwapContent{content.withData(tweaked(content.data(), change))});
}

const Enemy& Stage::enemy(ActorId actor) const {
    const Enemy* found = state().find(actor);
    if (found == nullptr) throw std::out_of_range(fmt::format("there is no actor {}", actor.value));
    return *found;
}

std::vector<Tick> Stage::ticksOf(const EventTest& test) const {
    std::vector<Tick> ticks;
    for (const Event& event : events_)
        if (test(event)) ticks.push_back(event.tick);
    return ticks;
}

std::vector<LinkKind> Stage::linksTaken(ActorId actor) const {
    std::vector<LinkKind> kinds;
    for (const Linked& link : all<Linked>(actor))
        if (link.part == LinkPart::Done) kinds.push_back(link.kind);
    return kinds;
}

std::vector<std::string> Stage::transitions(ActorId actor) const {
    std::vector<std::string> texts;
    for (const StateChanged& change : all<StateChanged>(actor))
        texts.push_back(fmt::format("{} -{}-> {}", nameOf(change.from), nameOf(change.reason), nameOf(change.to)));
    return texts;
}

std::vector<std::string> Stage::attacksBegun(ActorId actor) const {
    const Data& data = simulation_.content().data();
    std::vector<std::string> ids;
    for (const Attacked& attack : all<Attacked>(actor)) {
        const auto& abilities = attack.kind.valid() ? data.enemy(attack.kind).abilities : data.player.abilities;
        if (attack.part == AttackPart::Windup) ids.push_back(abilities[attack.ability.index()].id);
    }
    return ids;
}

} // namespace ledgehound
