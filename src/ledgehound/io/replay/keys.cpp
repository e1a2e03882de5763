#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/io/replay/keys.hpp>
#include <ledgehound/io/save_file.hpp>

#include <limits>

namespace ledgehound::replay {
namespace {

constexpr std::size_t mostSpawns = 1'000'000;
constexpr About place{"tiles", -1e6, 1e6, {}, true};
constexpr About owned{"", 0, mostOwned};
constexpr About given{.required = true};
constexpr About whole{"", -1, std::numeric_limits<int>::max(), {}, true};

Table describeSpawn(Placement& spawn) {
    return {.fields = {{"id", spawn.id, given}, {"at", spawn.at, place}, {"facing", spawn.facing, {}}}};
}

Table describeBaggage(Baggage& baggage) {
    Table table = describe(baggage.room);
    table.key = "baggage";
    if (baggage.hp) table.add("hp", *baggage.hp, {"hp", 0, 1e9});
    table.add("coins", baggage.purse.coins, owned);
    table.add("points", baggage.purse.points, owned);
    if (baggage.shade)
        table.tables.push_back({"shade", {{"at", baggage.shade->at, place}, {"coins", baggage.shade->coins, owned}}});
    return table;
}

} // namespace

Table describeSetup(Setup& setup) {
    Table table{.fields = {{"difficulty", setup.difficulty, {}}, {"placed", setup.placed, {}}, {"god", setup.god, {}}},
                .lists = {listOf("spawn", "", mostSpawns, setup.spawns, describeSpawn)}};
    if (setup.playerAt) table.add("player_at", *setup.playerAt, place);
    if (setup.baggage) table.tables.push_back(describeBaggage(*setup.baggage));
    return table;
}

Table describeOrder(OrderWords& words) {
    Table table{.fields = {{"tick", words.tick, {"ticks", 0, 1e9, {}, true}}, {"do", words.verb, given}}};
    const Field actor{"actor", words.actor, whole};
    const Field at{"at", words.at, place};
    const auto with = [&](std::initializer_list<Field> fields) {
        table.fields.insert(table.fields.end(), fields);
        return table;
    };
    switch (words.verb) {
    case Verb::Move: return with({actor, at});
    case Verb::Spawn: return with({{"enemy", words.enemy, given}, at, {"facing", words.facing, {}}});
    case Verb::Remove: return with({actor});
    case Verb::God: return with({{"on", words.on, given}});
    case Verb::Door: return with({{"door", words.number, whole}, {"open", words.on, given}});
    case Verb::Control: return with({actor, {"ability", words.number, {"", 0, 1e6}}});
    case Verb::Edit: break;
    }
    return table;
}

std::optional<OrderWords> wordsOf(const Command& command, const Edition& edition) {
    using Words = std::optional<OrderWords>;
    return std::visit(
        Overloaded{
            [](const MoveActor& move) -> Words {
                return {{.verb = Verb::Move, .actor = move.actor.value, .at = move.to}};
            },
            [&](const SpawnEnemy& spawn) -> Words {
                const Data data = edition.data();
                if (spawn.kind.index() >= data.enemies.size()) return std::nullopt;
                return {
                    {.verb = Verb::Spawn, .enemy = data.enemy(spawn.kind).id, .at = spawn.at, .facing = spawn.facing}};
            },
            [](const RemoveEnemy& remove) -> Words { return {{.verb = Verb::Remove, .actor = remove.actor.value}}; },
            [](const SetGod& set) -> Words { return {{.verb = Verb::God, .on = set.god}}; },
            [&](const SetDoor& set) -> Words {
                if (set.door.index() >= edition.room().doors.size()) return std::nullopt;
                return {{.verb = Verb::Door, .number = set.door.value + 1, .on = set.open}};
            },
            [](const TakeControl& take) -> Words {
                return {{.verb = Verb::Control, .actor = take.actor.value, .number = take.ability.value + 1}};
            },
            // A recording keeps each of these as an edition.
            [](const SwapContent&) -> Words { return std::nullopt; }},
        command);
}

std::optional<Command> commandOf(const OrderWords& words, const Edition& edition) {
    const ActorId actor{words.actor};
    switch (words.verb) {
    case Verb::Move: return MoveActor{actor, words.at};
    case Verb::Spawn:
        if (const KindId kind = edition.data().findEnemy(words.enemy); kind.valid())
            return SpawnEnemy{kind, words.at, words.facing};
        break;
    case Verb::Remove: return RemoveEnemy{actor};
    case Verb::God: return SetGod{words.on};
    case Verb::Door:
        if (const DoorId door{words.number - 1}; door.index() < edition.room().doors.size())
            return SetDoor{door, words.on};
        break;
    case Verb::Control: return TakeControl{actor, {words.number - 1}};
    case Verb::Edit: break;
    }
    return std::nullopt;
}

} // namespace ledgehound::replay
