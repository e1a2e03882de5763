#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/sim/doors.hpp>
#include <ledgehound/sim/places.hpp>
#include <ledgehound/sim/player.hpp>
#include <ledgehound/sim/shade.hpp>
#include <ledgehound/sim/spawning.hpp>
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
void reviewSafeFloor(World& world, const Box& doorway, bool open) {
    Player& player = world.state.player;
    const Box there = Box::standingAt(player.safeFloor, player.body.size);
    if (!doorway.overlaps(there.including(player.body.box()).grown(touchMargin))) return;
    if (!open && world.terrain().blocks(player.body.centre(), there.centre(), walls)) {
        if (const auto floor =
                safePlaceFor(world.playerProfile(), player.body.position, Support::Floor, world.terrain()))
            player.safeFloor = *floor;
    }
    player.safeFloor = safePlaceForPlayer(world, player.safeFloor, Support::Floor);
}

} // namespace

void setDoor(World& world, DoorId door, bool open, ActorId by) {
    State& state = world.state;
    if (door.index() >= world.content.room().doors.size() || state.closedDoors.has(door) != open) return;
    state.closedDoors.set(door, !open);
    world.refreshAtlas();
    world.reporter(by)(DoorMoved{door, open});

    const DoorDef& def = world.content.room().doors[door.index()];
    if (!open) pushBodiesOutOf(world, def.box().grown(-touching));
    reviewSafeFloor(world, def.box(), open);
    groundShade(world);
    // Those that had given up may now have a way. A door that runs by the clock is no news to them.
    if (def.cycle == 0)
        for (Enemy& enemy : state.enemies) enemy.mind.pursuit.restart();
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
