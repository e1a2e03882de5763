#include <ledgehound/ai/machine.hpp>
#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/sim/boss.hpp>
#include <ledgehound/sim/live_edit.hpp>
#include <ledgehound/sim/loot.hpp>
#include <ledgehound/sim/pairing.hpp>
#include <ledgehound/sim/places.hpp>
#include <ledgehound/sim/player.hpp>
#include <ledgehound/sim/posts.hpp>
#include <ledgehound/sim/shade.hpp>
#include <ledgehound/sim/spawning.hpp>
#include <ledgehound/sim/trees.hpp>

#include <utility>

namespace ledgehound {
namespace {

/// What the ids of the old content are in the new; not valid for what is gone. A kind that is not valid is the player.
struct Renumbering {
    const Content& before;
    const Content& after;
    std::vector<PlacementId> placements = pairPlacements(before.room().actors, after.room().actors);

    KindId kind(KindId old) const { return old.valid() ? after.data().findEnemy(before.data().enemy(old).id) : old; }
    bool gone(KindId old) const { return old.valid() && !kind(old).valid(); }

    AbilityId ability(KindId owner, AbilityId old) const {
        if (!old.valid() || gone(owner)) return {};
        return findAbility(after.data().abilitiesOf(kind(owner)), before.data().abilitiesOf(owner)[old.index()].id);
    }

    PlacementId placement(PlacementId old) const { return old.valid() ? placements[old.index()] : old; }
    bool gone(const Enemy& enemy) const {
        return gone(enemy.kind) || (enemy.placement.valid() && !placement(enemy.placement).valid());
    }

    void carry(Arsenal& arsenal, KindId owner) const {
        const auto readyAt = std::exchange(arsenal.readyAt, {});
        for (std::size_t index = 0; index < before.data().abilitiesOf(owner).size(); ++index)
            if (const AbilityId now = ability(owner, AbilityId::at(index)); now.valid())
                arsenal.readyAt[now.index()] = readyAt[index];
        arsenal.last = ability(owner, arsenal.last);
        if (!arsenal.cast) return;
        arsenal.cast->ability = ability(owner, arsenal.cast->ability);
        if (!arsenal.cast->ability.valid()) arsenal.cast.reset();
    }

    /// False if the event names something that is gone.
    bool carry(Event& event) const {
        const auto carryKind = [&](KindId& owner) { return !gone(std::exchange(owner, kind(owner))); };
        return std::visit(Overloaded{[&](Spawned& spawned) { return carryKind(spawned.kind); },
                                     [&](Died& died) { return carryKind(died.kind); },
                                     [&](Attacked& attacked) {
                                         attacked.ability = ability(attacked.kind, attacked.ability);
                                         return carryKind(attacked.kind) && attacked.ability.valid();
                                     },
                                     [](auto&) { return true; }},
                          event.what);
    }
};

/// A door that was edited, or is new, is as its room says; the others stay as they were.
DoorSet carriedDoors(const RoomDef& before, DoorSet closed, const RoomDef& after) {
    DoorSet carried = after.closedAtFirst();
    for (std::size_t index = 0; index < after.doors.size(); ++index)
        if (const auto old = std::ranges::find(before.doors, after.doors[index]); old != before.doors.end())
            carried.set(DoorId::at(index),
                        closed.has(DoorId::at(static_cast<std::size_t>(old - before.doors.begin()))));
    return carried;
}

/// An actor that an edit adds to the room is awaited, as all are when a run starts.
void carryPosts(std::vector<Post>& posts, const Renumbering& renumbering) {
    const auto old =
        std::exchange(posts, std::vector<Post>(renumbering.after.room().actors.size(), {Presence::Awaited}));
    for (std::size_t index = 0; index < old.size(); ++index)
        if (const PlacementId now = renumbering.placement(PlacementId::at(index)); now.valid())
            posts[now.index()] = old[index];
}

void rescale(Vitals& vitals, double before, double after) {
    if (before != after) vitals.hp = vitals.hp / before * after;
}

/// Gives a body its new size. False if it then no longer fits where it is.
bool resize(Body& body, Vec2 size, const Terrain& terrain) {
    body.size = size;
    body.inHazard = terrain.overlaps(body.box(), {Material::Hazard});
    return inPit(body.box()) || terrain.fits(body.box());
}

void carryPlayer(World& world, const Renumbering& renumbering) {
    Player& player = world.state.player;
    const PlayerDef& def = world.data().player;
    renumbering.carry(player.arsenal, {});
    rescale(player.vitals, renumbering.before.data().player.health.hp, def.health.hp);
    if (!resize(player.body, def.size, world.terrain())) placePlayer(world, player.body.position);
    if (world.content.room().playerStart != renumbering.before.room().playerStart) {
        player.respawn = playerStartOf(world.content);
        if (world.content.room().playerStart) placePlayer(world, player.respawn);
    }
    player.safeFloor = safePlaceForPlayer(world, player.safeFloor, Support::Floor);
}

/// An enemy goes where its placement has been moved to, and looks the way that it has been turned.
void followPlacement(World& world, Enemy& enemy, const Placement& was) {
    const Placement& now = world.content.room().actors[enemy.placement.index()];
    if (now.facing != was.facing) enemy.facing = enemy.mind.homeFacing = now.facing;
    if (now.at == was.at) return;
    placeEnemy(world, enemy, now.at);
    makeHome(world, enemy);
}

void carryControl(State& state, const Renumbering& renumbering) {
    const Enemy* const enemy = state.controlled();
    if (!enemy) return;
    AbilityId& ability = state.control.ability;
    if (ability.index() >= renumbering.before.data().abilitiesOf(enemy->kind).size()) return;
    ability = renumbering.ability(enemy->kind, ability);
}

void carryEnemy(World& world, Enemy& enemy, const Renumbering& renumbering) {
    const EnemyDef& was = renumbering.before.data().enemy(enemy.kind);
    const Kind& kindBefore = renumbering.before.kind(enemy.kind);
    renumbering.carry(enemy.arsenal, enemy.kind);
    enemy.kind = renumbering.kind(enemy.kind);
    const PlacementId placed = std::exchange(enemy.placement, renumbering.placement(enemy.placement));
    if (!enemy.alive()) return;

    const EnemyDef& def = *world.kindOf(enemy).def;
    rescale(enemy.vitals, was.health.hp, def.health.hp);
    if (!resize(enemy.body, def.body.size, world.terrain()) || def.move.kind != was.move.kind)
        placeEnemy(world, enemy, enemy.body.position);
    enemy.mind.home = bodyAt(enemy.mind.home, def.body.size, world.terrain()).position;
    if (placed.valid()) followPlacement(world, enemy, renumbering.before.room().actors[placed.index()]);
    carryTree(world, enemy, kindBefore);
    enlistBoss(world, enemy);
    reconsider(world.brainOf(enemy));
}

} // namespace

void swapContent(World& world, const Content& content) {
    const Content before = world.content;
    world.state.closedDoors = carriedDoors(before.room(), world.state.closedDoors, content.room());
    world.setContent(content);
    const Renumbering renumbering{before, world.content};

    std::size_t kept = 0;
    for (Event& event : world.events)
        if (renumbering.carry(event)) world.events[kept++] = event;
    world.events.resize(kept);

    carryPlayer(world, renumbering);
    carryPosts(world.state.posts, renumbering);
    carryPickups(world, before.data().game.treasure);
    groundShade(world);
    carryControl(world.state, renumbering);
    std::erase_if(world.state.enemies, [&](const Enemy& enemy) { return renumbering.gone(enemy); });
    for (Enemy& enemy : world.state.enemies) carryEnemy(world, enemy, renumbering);
    callUpAwaited(world);
    world.state.rosterAt = world.now();
}

} // namespace ledgehound
