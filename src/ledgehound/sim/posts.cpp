#include <ledgehound/sim/doors.hpp>
#include <ledgehound/sim/posts.hpp>
#include <ledgehound/sim/spawning.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

const Placement& actorAt(const World& world, PlacementId placement) {
    return world.content.room().actors[placement.index()];
}

void become(World& world, PlacementId placement, Presence presence) {
    Post& post = world.state.posts[placement.index()];
    post.presence = presence;
    post.since = world.state.rosterAt = world.now();
}

bool allDead(const World& world, const std::vector<std::string>& names) {
    const std::vector<Placement>& actors = world.content.room().actors;
    return std::ranges::all_of(names, [&](const std::string& name) {
        const auto index = static_cast<std::size_t>(std::ranges::find(actors, name, &Placement::name) - actors.begin());
        return index < actors.size() && world.state.posts[index].presence == Presence::Dead;
    });
}

void spawnAt(World& world, PlacementId placement) {
    const Placement& actor = actorAt(world, placement);
    const KindId kind = world.data().findEnemy(actor.id);
    // A live edit may have taken its kind away while it waited.
    if (!kind.valid()) return become(world, placement, Presence::LeftOut);
    spawnEnemy(world, {kind, actor.at, actor.facing}, placement);
    Enemy& enemy = world.state.enemies.back();
    enemy.vitals.hp = std::min(enemy.vitals.hp, world.state.posts[placement.index()].hp.value_or(enemy.vitals.hp));

    const bool emerges = actor.emergeTime > 0;
    become(world, placement, emerges ? Presence::Emerging : actor.zone.empty() ? Presence::Awake : Presence::Asleep);
    if (!emerges) return;
    enemy.vitals.invulnerableUntil = world.now() + ticksIn(actor.emergeTime);
    world.reporter(enemy.id)(Woke{true, enemy.body.position});
}

void callUp(World& world, PlacementId placement) {
    const Placement& actor = actorAt(world, placement);
    if (actor.emergeTime > 0 && !actor.zone.empty())
        become(world, placement, Presence::Buried);
    else
        spawnAt(world, placement);
}

/// Opens each door whose keepers are all dead, if `fallen` is one of them.
void openDoorsOf(World& world, const std::string& fallen) {
    const std::vector<DoorDef>& doors = world.content.room().doors;
    for (std::size_t index = 0; index < doors.size(); ++index)
        if (const auto& keepers = doors[index].opensAfter;
            std::ranges::count(keepers, fallen) > 0 && allDead(world, keepers))
            setDoor(world, DoorId::at(index), true);
}

bool playerInZone(const World& world, const Placement& actor) {
    const Player& player = world.state.player;
    return player.alive() && (actor.zone.empty() || actor.zoneBox().overlaps(player.body.box()));
}

void rouse(World& world, const Enemy& enemy) {
    const Post& post = world.state.posts[enemy.placement.index()];
    const Placement& actor = actorAt(world, enemy.placement);
    if (post.presence == Presence::Asleep && (playerInZone(world, actor) || enemy.vitals.hitAt >= post.since)) {
        become(world, enemy.placement, Presence::Awake);
        world.reporter(enemy.id)(Woke{false, enemy.body.position});
    } else if (post.presence == Presence::Emerging && world.now() - post.since >= ticksIn(actor.emergeTime)) {
        become(world, enemy.placement, Presence::Awake);
    }
}

} // namespace

void callUpAwaited(World& world) {
    for (std::size_t index = 0; index < world.state.posts.size(); ++index)
        if (world.state.posts[index].presence == Presence::Awaited &&
            allDead(world, world.content.room().actors[index].spawnsAfter))
            callUp(world, PlacementId::at(index));
}

void fillPosts(World& world, std::span<const EnemyRecord> records) {
    const std::vector<Placement>& actors = world.content.room().actors;
    const std::vector<const EnemyRecord*> matched = matchRecords(actors, records);
    for (std::size_t index = 0; index < actors.size(); ++index) {
        const Fate fate = matched[index] != nullptr ? matched[index]->fate : Fate::Unhurt;
        Post& post = world.state.posts[index];
        post.presence = fate == Fate::Dead ? Presence::Dead : Presence::Awaited;
        if (fate == Fate::Wounded && matched[index]->hp > 0) post.hp = matched[index]->hp;
    }
    for (std::size_t index = 0; index < actors.size(); ++index)
        if (world.state.posts[index].presence == Presence::Dead) openDoorsOf(world, actors[index].name);
    callUpAwaited(world);
}

void vacatePost(World& world, PlacementId placement) {
    world.state.posts[placement.index()] = {.presence = Presence::Dead, .since = world.now()};
    const std::string& name = actorAt(world, placement).name;
    if (name.empty()) return;
    openDoorsOf(world, name);
    callUpAwaited(world);
}

void wakeEnemies(World& world) {
    for (std::size_t index = 0; index < world.state.posts.size(); ++index)
        if (world.state.posts[index].presence == Presence::Buried &&
            playerInZone(world, world.content.room().actors[index]))
            spawnAt(world, PlacementId::at(index));
    for (const Enemy& enemy : world.state.enemies)
        if (enemy.placement.valid()) rouse(world, enemy);
}

Presence presenceOf(const State& state, const Enemy& enemy) {
    return enemy.placement.valid() ? state.posts[enemy.placement.index()].presence : Presence::Awake;
}

} // namespace ledgehound
