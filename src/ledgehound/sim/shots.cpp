#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/sim/harm.hpp>
#include <ledgehound/sim/player.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

Vec2 lineOfFire(const Enemy& enemy, const Cast& cast, Vec2 muzzle) {
    // At point-blank range the aim lies behind the muzzle, and the shot must not fly backward.
    const Vec2 toAim = cast.aim - muzzle;
    if (dot(toAim, cast.heading) > 0) return normalized(toAim);
    return cast.heading != Vec2{} ? cast.heading : Vec2{sign(enemy.facing), 0};
}

void fire(World& world, const Enemy& enemy, const Cast& cast) {
    const Technique& technique = cast.technique;
    const Vec2 muzzle = muzzleOf(technique, enemy.body, enemy.facing);
    if (const auto wall = world.terrain().cast(enemy.body.centre(), muzzle, walls)) {
        world.reporter(enemy.id)(ShotEnded{wall->point});
        return;
    }
    world.state.projectiles.push_back({enemy.id, muzzle, muzzle, lineOfFire(enemy, cast, muzzle) * technique.speed,
                                       technique.shot.radius, technique.blow,
                                       world.now() + ticksIn(technique.shot.lifetime)});
}

bool bouncesPlayer(World& world, const Projectile& shot) {
    Player& player = world.state.player;
    if (!player.arsenal.cast || !strikingDown(world)) return false;
    Cast& cast = *player.arsenal.cast;
    const auto shape = hitShapeOf(cast.technique, player.body, player.facing);
    if (!shape || !shot.meets(shape->core.grown(shape->radius))) return false;
    if (!cast.landed) bouncePlayer(world, world.data().player.combat.bounceHeight);
    cast.landed = true;
    return true;
}

bool hitsPlayer(World& world, Projectile& shot) {
    const Player& player = world.state.player;
    const auto share = player.alive() ? shot.meets(player.body.box()) : std::nullopt;
    if (!share) return false;
    shot.position = lerp(shot.previous, shot.position, *share);
    harmPlayer(world, {shot.owner, shot.blow, shot.position, normalized(shot.velocity)});
    return true;
}

/// False if that was its last tick.
bool fly(World& world, Projectile& shot) {
    if (world.now() >= shot.endsAt) return false;
    shot.previous = shot.position;
    shot.position += shot.velocity * tickSeconds;
    const auto wall = world.terrain().cast(shot.previous, shot.position, walls);
    if (wall) shot.position = wall->point;
    return !bouncesPlayer(world, shot) && !hitsPlayer(world, shot) && !wall;
}

} // namespace

void flyShots(World& world) {
    for (const Enemy& enemy : world.state.enemies) {
        const std::optional<Cast>& cast = enemy.arsenal.cast;
        if (cast && cast->active() && cast->elapsed == 0 && cast->technique.effect == Effect::Projectile)
            fire(world, enemy, *cast);
    }
    std::vector<Projectile>& shots = world.state.projectiles;
    std::size_t kept = 0;
    for (Projectile& shot : shots) {
        if (fly(world, shot))
            shots[kept++] = shot;
        else
            world.reporter(shot.owner)(ShotEnded{shot.position});
    }
    shots.resize(kept);
}

} // namespace ledgehound
