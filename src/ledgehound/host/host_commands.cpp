#include <ledgehound/defs/validate.hpp>
#include <ledgehound/host/host_commands.hpp>
#include <ledgehound/io/limits.hpp>

namespace ledgehound::host {
namespace {

static_assert(static_cast<int>(DamageType::Arcane) == LH_DAMAGE_ARCANE &&
              static_cast<int>(StatusKind::Stun) == LH_STATUS_STUN);

/// In tiles per second. A faster body would cross a whole room in a tick.
constexpr double maxHostKnockback = 1000;

ActorId requireEnemyOrProp(const HostView& view, lh_id id) {
    if (id < 0 || !view.state().findActor(fromHostId(id))) fail(LH_ERROR_NOT_FOUND, "there is no enemy or prop {}", id);
    return fromHostId(id);
}

DealDamage readDamage(const HostView& view, const lh_damage& damage) {
    const auto readAmount = [](float amount, std::string_view name) {
        return requireInRange<double>(amount, 0, maxHostMagnitude, name);
    };
    const ActorId source = fromHostId(damage.source);
    if (damage.source != LH_NOBODY && !toTargetId(source).valid() && !view.state().findActor(source))
        fail(LH_ERROR_NOT_FOUND, "the source {} is no target, enemy or prop", damage.source);
    if (!std::isfinite(damage.direction.x) || !std::isfinite(damage.direction.y))
        fail(LH_ERROR_ARGUMENT, "the direction must be finite");
    const lh_vec2 direction = view.units.direction(normalized({damage.direction.x, damage.direction.y}));
    return {.source = source,
            .damageSpec = {.damage = readAmount(damage.amount, "the amount"),
                           .knockback = requireInRange(view.units.readLength(damage.knockback, "the knockback"), 0,
                                                       maxHostKnockback, "the knockback, in tiles per second,"),
                           .type = requireEnum<DamageType>(damage.type, "the type"),
                           .poiseDamage = readAmount(damage.poise_damage, "poise_damage"),
                           .status = {requireEnum<StatusKind>(damage.status, "the status"),
                                      readAmount(damage.status_seconds, "status_seconds"),
                                      readAmount(damage.status_strength, "status_strength")}},
            .direction = {direction.x, direction.y}};
}

} // namespace

ArchetypeId requireKind(const Data& data, const char* kind) {
    const std::string id{textOf(kind)};
    const ArchetypeId found = data.findEnemy(id);
    if (!found.valid()) fail(LH_ERROR_NOT_FOUND, "{}", formatUnknownEnemyError(id, data.enemyIds()));
    return found;
}

SpawnEnemy makeSpawnCommand(const HostView& view, const char* kind, lh_vec2 feet, std::int32_t facing) {
    const SpawnEnemy spawn{requireKind(view.data(), kind), view.units.readPoint(feet, "feet"), readFacing(facing)};
    const Box room{{}, view.simulation.atlas().terrain().size()};
    if (const lh_box limits = view.units.box(room); !room.contains(spawn.at))
        fail(LH_ERROR_ARGUMENT, "({}, {}) is outside the terrain, which is from ({}, {}) to ({}, {})", feet.x, feet.y,
             limits.min.x, limits.min.y, limits.max.x, limits.max.y);
    if (view.state().enemies.size() >= limits::maxRoomActors)
        fail(LH_ERROR_ARGUMENT, "a world has at most {} enemies", limits::maxRoomActors);
    return spawn;
}

RemoveEnemy makeRemoveCommand(const HostView& view, lh_id actor) { return {requireEnemyOrProp(view, actor)}; }

DealDamage makeDamageCommand(const HostView& view, lh_id victim, const lh_damage& damage) {
    DealDamage command = readDamage(view, damage);
    command.victim = requireEnemyOrProp(view, victim);
    return command;
}

DealDamage makeDamageCommand(const HostView& view, const lh_box& area, const lh_damage& damage) {
    DealDamage command = readDamage(view, damage);
    command.area = view.units.readBox(area, "the area");
    return command;
}

std::vector<SetDoorOpen> makeDoorCommands(const RoomDef& room, const char* name, bool open) {
    std::vector<SetDoorOpen> commands;
    std::vector<std::string_view> known;
    for (const DoorDef& door : room.doors) {
        if (door.name == textOf(name)) commands.push_back({DoorId::at(known.size()), open});
        known.emplace_back(door.name);
    }
    if (commands.empty())
        fail(LH_ERROR_NOT_FOUND, "there is no door '{}'{}", textOf(name), didYouMean(textOf(name), known));
    return commands;
}

} // namespace ledgehound::host
