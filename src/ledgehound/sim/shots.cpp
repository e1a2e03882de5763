#include <ledgehound/combat/volley.hpp>
#include <ledgehound/sim/harm.hpp>
#include <ledgehound/sim/player.hpp>
#include <ledgehound/sim/shots.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

void fire(World& world, const Enemy& enemy, const Cast& cast) {
    for (Projectile shot : volleyOf(cast, enemy.body, enemy.facing, world.now())) {
        shot.owner = enemy.id;
        if (const auto wall = world.terrain().cast(enemy.body.centre(), shot.position, walls))
            world.reporter(enemy.id)(ShotEnded{wall->point});
        else
            world.state.projectiles.push_back(shot);
    }
}

bool bouncesPlayer(World& world, const Projectile& shot) {
    Player& player = world.state.player;
    if (!player.arsenal.cast || !strikingDown(world)) return false;
    Cast& cast = *player.arsenal.cast;
    const auto shape = hitShapeOf(cast.technique, player.body, player.facing);
    if (!shape || !shot.meets(shape->bounds(), world.terrain())) return false;
    if (world.terrain().blocks(player.body.centre(), shot.previous, walls)) return false;
    if (!cast.landed) bouncePlayer(world, world.data().player.combat.bounceHeight);
    cast.landed = true;
    return true;
}

/// A shot with a blast does its harm by that alone.
bool hitsPlayer(World& world, Projectile& shot) {
    const Player& player = world.state.player;
    const auto share = player.alive() ? shot.meets(player.body.box(), world.terrain()) : std::nullopt;
    if (!share) return false;
    shot.position = lerp(shot.previous, shot.position, *share);
    if (shot.blastRadius == 0) harmPlayer(world, {shot.owner, shot.blow, shot.position, normalized(shot.velocity)});
    return true;
}

void burst(World& world, const Projectile& shot) {
    const Body& target = world.state.player.body;
    const Vec2 origin = shot.position;
    if (shot.blastHits(target.box(), world.terrain()))
        harmPlayer(world, {shot.owner, shot.blow, target.box().clamp(origin), normalized(target.centre() - origin)});
}

void fizzle(Projectile& shot, Tick now) {
    shot.endsAt = now;
    shot.blastRadius = 0;
}

/// False if that was its last tick. A down-strike puts a bomb out.
bool fly(World& world, Projectile& shot) {
    if (world.now() < shot.endsAt) {
        const bool clear = advance(shot, world.terrain());
        if (bouncesPlayer(world, shot))
            shot.blastRadius = 0;
        else if (!hitsPlayer(world, shot) && clear)
            return true;
    }
    burst(world, shot);
    return false;
}

} // namespace

void flyShots(World& world) {
    for (const Enemy& enemy : world.state.enemies)
        if (const std::optional<Cast>& cast = enemy.arsenal.cast; cast && cast->onBeat()) fire(world, enemy, *cast);
    std::vector<Projectile>& shots = world.state.projectiles;
    if (const std::size_t most = mostShots(world.state); shots.size() > most)
        for (Projectile& oldest : std::span{shots}.first(shots.size() - most)) fizzle(oldest, world.now());
    std::size_t kept = 0;
    for (Projectile& shot : shots) {
        if (fly(world, shot))
            shots[kept++] = shot;
        else
            world.reporter(shot.owner)(ShotEnded{shot.position, shot.blastRadius});
    }
    shots.resize(kept);
}

} // namespace ledgehound
