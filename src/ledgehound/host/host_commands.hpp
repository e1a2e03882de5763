#pragma once

#include <ledgehound/host/host_view.hpp>

/// A host's arguments as commands of the simulation. Each throws a HostError if they are wrong.
namespace ledgehound::host {

ArchetypeId requireKind(const Data& data, const char* kind);

SpawnEnemy makeSpawnCommand(const HostView& view, const char* kind, lh_vec2 feet, std::int32_t facing);
RemoveEnemy makeRemoveCommand(const HostView& view, lh_id actor);
DealDamage makeDamageCommand(const HostView& view, lh_id victim, const lh_damage& damage);
DealDamage makeDamageCommand(const HostView& view, const lh_box& area, const lh_damage& damage);
/// One for each door of that name.
std::vector<SetDoorOpen> makeDoorCommands(const RoomDef& room, const char* name, bool open);

} // namespace ledgehound::host
