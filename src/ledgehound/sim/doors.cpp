#include <ledgehound/sim/doors.hpp>
#include <ledgehound/sim/player.hpp>
#include <ledgehound/sim/spawning.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {

void setDoor(World& world, DoorId door, bool open, ActorId by) {
    State& state = world.state;
    if (door.index() >= world.content.room().doors.size() || state.closedDoors.has(door) != open) return;
    state.closedDoors.set(door, !open);
    world.refreshAtlas();
    world.reporter(by)(DoorMoved{door, open});
    if (open) return;

    const Box doorway = world.content.room().doors[door.index()].box().grown(-touching);
    if (doorway.overlaps(state.player.body.box())) placePlayer(world, state.player.body.position);
    for (Enemy& enemy : state.enemies)
        if (enemy.alive() && doorway.overlaps(enemy.body.box())) placeEnemy(world, enemy, enemy.body.position);
}

void workDoors(World& world, Buttons held) {
    const bool uses = held.without(world.state.player.held).has(Button::Interact);
    const auto inReach = [&](Vec2 lever) { return withinReach(world, lever); };
    const std::vector<DoorDef>& doors = world.content.room().doors;
    for (std::size_t index = 0; index < doors.size(); ++index) {
        const DoorId door = DoorId::at(index);
        const Tick cycle = ticksIn(doors[index].cycle);
        const bool switched = uses && std::ranges::any_of(doors[index].switches, inReach);
        if (switched || (cycle > 0 && world.now() > 0 && world.now() % cycle == 0))
            setDoor(world, door, world.state.closedDoors.has(door), switched ? playerId : ActorId{});
    }
}

} // namespace ledgehound
