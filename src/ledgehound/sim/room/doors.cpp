#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/sim/actors/player.hpp>
#include <ledgehound/sim/actors/safe_positions.hpp>
#include <ledgehound/sim/actors/spawning.hpp>
#include <ledgehound/sim/props/props.hpp>
#include <ledgehound/sim/room/doors.hpp>
#include <ledgehound/sim/room/dropped_coins.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {

namespace {

void pushBodiesOutOf(World& world, const Box& doorway) {
    State& state = world.state;
    if (doorway.overlaps(state.player.body.box())) placePlayer(world, state.player.body.position);
    for (Enemy& enemy : state.enemies)
        if (enemy.alive() && doorway.overlaps(enemy.body.box())) placeEnemy(world, enemy, enemy.body.position);
}

/// Keeps the place where spikes put the player back safe, and on the player's side of a door that has just moved.
void updateSafeFloorAfterDoorMove(World& world, const Box& doorway, bool open) {
    Player& player = world.state.player;
    const Box there = Box::fromFeet(player.lastSafePosition, player.body.size);
    if (!doorway.overlaps(there.expandedToInclude(player.body.box()).expanded(bodyContactMargin))) return;
    if (!open && world.terrain().isLineBlocked(player.body.centre(), there.centre(), wallMaterials)) {
        if (const auto floor = findNearestSafePosition(world.playerAgentParams(), player.body.position,
                                                       GroundRequirement::Floor, world.terrain()))
            player.lastSafePosition = *floor;
    }
    player.lastSafePosition = findSafePositionForPlayer(world, player.lastSafePosition, GroundRequirement::Floor);
}

} // namespace

void setDoorOpen(World& world, DoorId door, bool open, ActorId by) {
    State& state = world.state;
    if (door.index() >= world.content.room().doors.size() || state.closedDoors.has(door) != open) return;
    state.closedDoors.set(door, !open);
    world.refreshNavWorld();
    world.eventSink(by)(DoorToggled{door, open});

    const DoorDef& def = world.content.room().doors[door.index()];
    if (!open) pushBodiesOutOf(world, def.box().expanded(-contactEpsilon));
    freePropsFromTerrain(world, def.box());
    updateSafeFloorAfterDoorMove(world, def.box(), open);
    moveDroppedCoinsToSafeFloor(world);
    // Enemies that gave up may now have a route. A door on a timer does not count.
    if (def.autoToggleSeconds == 0)
        for (Enemy& enemy : state.enemies) enemy.fsm.pursuit.restart();
}

void updateDoors(World& world, Buttons held) {
    const bool uses = held.without(world.state.player.held).has(Button::Interact);
    const auto inReach = [&](Vec2 lever) { return isWithinUseRadius(world, lever); };
    const std::vector<DoorDef>& doors = world.content.room().doors;
    for (std::size_t index = 0; index < doors.size(); ++index) {
        const DoorId door = DoorId::at(index);
        const Tick cycle = secondsToTicks(doors[index].autoToggleSeconds);
        const bool switched = uses && std::ranges::any_of(doors[index].switchPositions, inReach);
        if (switched || (cycle > 0 && world.now() > 0 && world.now() % cycle == 0))
            setDoorOpen(world, door, world.state.closedDoors.has(door), switched ? playerId : ActorId{});
    }
}

} // namespace ledgehound
