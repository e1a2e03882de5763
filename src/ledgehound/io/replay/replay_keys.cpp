#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/io/replay/replay_keys.hpp>
#include <ledgehound/io/save/save_file.hpp>

#include <limits>

namespace ledgehound::replay {
namespace {

constexpr std::size_t maxReplaySpawns = 1'000'000;
constexpr FieldInfo positionInfo{"tiles", -1e6, 1e6, {}, true};
constexpr FieldInfo coinsOrPointsFieldInfo{"", 0, maxCoinsOrPoints};
constexpr FieldInfo requiredFieldInfo{.required = true};
constexpr FieldInfo integerFieldInfo{"", -1, std::numeric_limits<int>::max(), {}, true};

FieldTable describeSpawn(EnemyPlacement& spawn) {
    return {
        .fields = {{"id", spawn.id, requiredFieldInfo}, {"at", spawn.at, positionInfo}, {"facing", spawn.facing, {}}}};
}

FieldTable describeCarryOver(PlayerCarryOver& carryOver) {
    FieldTable table = describe(carryOver.room);
    table.key = "baggage";
    if (carryOver.hp) table.add("hp", *carryOver.hp, {"hp", 0, 1e9});
    table.add("coins", carryOver.wallet.coins, coinsOrPointsFieldInfo);
    table.add("points", carryOver.wallet.points, coinsOrPointsFieldInfo);
    table.add("moves", carryOver.grantedMoves, {});
    table.add("meter", carryOver.meter, {"", -1, 1e6});
    table.add("extra_hp", carryOver.extraHp, {"hp", 0, 1e9});
    if (carryOver.shade)
        table.tables.push_back(
            {"shade",
             {{"at", carryOver.shade->at, positionInfo}, {"coins", carryOver.shade->coins, coinsOrPointsFieldInfo}}});
    return table;
}

std::vector<Field> listDamageFields(DealDamage& command) {
    constexpr FieldInfo amountInfo{"", 0, maxHostMagnitude, {}, true};
    DamageSpec& spec = command.damageSpec;
    return {{"source", command.source.value, integerFieldInfo},
            {"actor", command.victim.value, integerFieldInfo},
            {"from", command.area.min, positionInfo},
            {"to", command.area.max, positionInfo},
            {"direction", command.direction, positionInfo},
            {"damage", spec.damage, amountInfo},
            {"knockback", spec.knockback, amountInfo},
            {"poise_damage", spec.poiseDamage, amountInfo},
            {"type", spec.type, {}},
            {"status", spec.status.kind, {}},
            {"status_seconds", spec.status.duration, amountInfo},
            {"status_strength", spec.status.strength, amountInfo}};
}

} // namespace

FieldTable describeSetup(Setup& setup) {
    FieldTable table{.fields = {{"difficulty", setup.difficulty, {}},
                                {"placed", setup.placed, {}},
                                {"god", setup.god, {}},
                                {"hosted", setup.isHosted, {}}},
                     .lists = {makeTableList("spawn", "", maxReplaySpawns, setup.spawns, describeSpawn)}};
    if (setup.playerAt) table.add("player_at", *setup.playerAt, positionInfo);
    if (setup.carryOver) table.tables.push_back(describeCarryOver(*setup.carryOver));
    return table;
}

FieldTable describeStoredCommand(StoredCommand& stored) {
    FieldTable table{
        .fields = {{"tick", stored.tick, {"ticks", 0, 1e9, {}, true}}, {"do", stored.verb, requiredFieldInfo}}};
    const Field actor{"actor", stored.actor, integerFieldInfo};
    const Field at{"at", stored.at, positionInfo};
    const auto with = [&](const std::vector<Field>& fields) {
        table.fields.insert(table.fields.end(), fields.begin(), fields.end());
        return table;
    };
    switch (stored.verb) {
    case StoredCommandKind::Move: return with({actor, at});
    case StoredCommandKind::Spawn:
        return with({{"enemy", stored.enemy, requiredFieldInfo}, at, {"facing", stored.facing, {}}});
    case StoredCommandKind::Remove: return with({actor});
    case StoredCommandKind::God: return with({{"on", stored.isOnOrOpen, requiredFieldInfo}});
    case StoredCommandKind::Door:
        return with(
            {{"door", stored.doorOrAbilityNumber, integerFieldInfo}, {"open", stored.isOnOrOpen, requiredFieldInfo}});
    case StoredCommandKind::Control: return with({actor, {"ability", stored.doorOrAbilityNumber, {"", 0, 1e6}}});
    case StoredCommandKind::Damage: return with(listDamageFields(stored.damage));
    case StoredCommandKind::Edit: break;
    }
    return table;
}

std::optional<StoredCommand> toStoredCommand(const Command& command, const ContentVersion& contentVersion) {
    using OptionalStoredCommand = std::optional<StoredCommand>;
    return std::visit(Overloaded{[](const MoveActor& move) -> OptionalStoredCommand {
                                     return {
                                         {.verb = StoredCommandKind::Move, .actor = move.actor.value, .at = move.to}};
                                 },
                                 [&](const SpawnEnemy& spawn) -> OptionalStoredCommand {
                                     const Data data = contentVersion.data();
                                     if (spawn.kind.index() >= data.enemies.size()) return std::nullopt;
                                     return {{.verb = StoredCommandKind::Spawn,
                                              .enemy = data.enemy(spawn.kind).id,
                                              .at = spawn.at,
                                              .facing = spawn.facing}};
                                 },
                                 [](const RemoveEnemy& remove) -> OptionalStoredCommand {
                                     return {{.verb = StoredCommandKind::Remove, .actor = remove.actor.value}};
                                 },
                                 [](const SetGodMode& set) -> OptionalStoredCommand {
                                     return {{.verb = StoredCommandKind::God, .isOnOrOpen = set.god}};
                                 },
                                 [&](const SetDoorOpen& set) -> OptionalStoredCommand {
                                     if (set.door.index() >= contentVersion.room().doors.size()) return std::nullopt;
                                     return {{.verb = StoredCommandKind::Door,
                                              .doorOrAbilityNumber = set.door.value + 1,
                                              .isOnOrOpen = set.open}};
                                 },
                                 [](const PossessEnemy& take) -> OptionalStoredCommand {
                                     return {{.verb = StoredCommandKind::Control,
                                              .actor = take.actor.value,
                                              .doorOrAbilityNumber = take.ability.value + 1}};
                                 },
                                 [](const DealDamage& damage) -> OptionalStoredCommand {
                                     return {{.verb = StoredCommandKind::Damage, .damage = damage}};
                                 },
                                 // These are the lines of `targets`.
                                 [](const SetTarget&) -> OptionalStoredCommand { return std::nullopt; },
                                 // A recording keeps each of these as a content version.
                                 [](const SwapContent&) -> OptionalStoredCommand { return std::nullopt; }},
                      command);
}

std::optional<Command> toCommand(const StoredCommand& stored, const ContentVersion& contentVersion) {
    const ActorId actor{stored.actor};
    switch (stored.verb) {
    case StoredCommandKind::Move: return MoveActor{actor, stored.at};
    case StoredCommandKind::Spawn:
        if (const ArchetypeId kind = contentVersion.data().findEnemy(stored.enemy); kind.valid())
            return SpawnEnemy{kind, stored.at, stored.facing};
        break;
    case StoredCommandKind::Remove: return RemoveEnemy{actor};
    case StoredCommandKind::God: return SetGodMode{stored.isOnOrOpen};
    case StoredCommandKind::Door:
        if (const DoorId door{stored.doorOrAbilityNumber - 1}; door.index() < contentVersion.room().doors.size())
            return SetDoorOpen{door, stored.isOnOrOpen};
        break;
    case StoredCommandKind::Control: return PossessEnemy{actor, {stored.doorOrAbilityNumber - 1}};
    case StoredCommandKind::Damage: return stored.damage;
    case StoredCommandKind::Edit: break;
    }
    return std::nullopt;
}

} // namespace ledgehound::replay
