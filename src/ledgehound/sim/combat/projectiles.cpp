#include <ledgehound/combat/volley.hpp>
#include <ledgehound/sim/actors/player.hpp>
#include <ledgehound/sim/combat/apply_damage.hpp>
#include <ledgehound/sim/combat/projectiles.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

void fireVolley(World& world, const Enemy& enemy, const AbilityCast& cast) {
    for (Projectile shot : createVolley(cast, enemy.body, enemy.facing, world.now())) {
        shot.owner = enemy.id;
        if (const auto wall = world.terrain().raycast(enemy.body.centre(), shot.position, wallMaterials))
            world.eventSink(enemy.id)(ProjectileEnded{wall->point});
        else
            world.state.projectiles.push_back(shot);
    }
}

bool tryDownStrikeBounce(World& world, const Projectile& shot) {
    Player& player = world.state.player;
    if (!player.abilityState.cast || !isDownStrikeActive(world)) return false;
    AbilityCast& cast = *player.abilityState.cast;
    const auto shape = computeHitShape(cast.params, player.body, player.facing);
    if (!shape || !shot.findSweptHitFraction(shape->bounds(), world.terrain())) return false;
    if (world.terrain().isLineBlocked(player.body.centre(), shot.previousPosition, wallMaterials)) return false;
    if (!cast.hasHitTarget) bouncePlayer(world, world.data().player.combat.bounceHeight);
    cast.hasHitTarget = true;
    return true;
}

/// A projectile with a blast deals damage only through the blast.
bool tryHitPlayer(World& world, Projectile& shot) {
    const Player& player = world.state.player;
    const auto fraction = player.alive() ? shot.findSweptHitFraction(player.body.box(), world.terrain()) : std::nullopt;
    if (!fraction) return false;
    shot.position = lerp(shot.previousPosition, shot.position, *fraction);
    if (shot.blastRadius == 0)
        damagePlayer(world, {shot.owner, shot.damageSpec, shot.position, normalized(shot.velocity)});
    return true;
}

void applyBlast(World& world, const Projectile& shot) {
    const Body& target = world.state.player.body;
    const Vec2 origin = shot.position;
    if (shot.blastHits(target.box(), world.terrain()))
        damagePlayer(world,
                     {shot.owner, shot.damageSpec, target.box().clamp(origin), normalized(target.centre() - origin)});
}

void expireProjectile(Projectile& shot, Tick now) {
    shot.expiryTick = now;
    shot.blastRadius = 0;
}

/// False if the projectile has ended. A down-strike destroys a bomb without a blast.
bool updateProjectile(World& world, Projectile& shot) {
    if (world.now() < shot.expiryTick) {
        const bool clear = advanceProjectile(shot, world.terrain());
        if (tryDownStrikeBounce(world, shot))
            shot.blastRadius = 0;
        else if (!tryHitPlayer(world, shot) && clear)
            return true;
    }
    applyBlast(world, shot);
    return false;
}

} // namespace

void updateProjectiles(World& world) {
    for (const Enemy& enemy : world.state.enemies)
        if (const std::optional<AbilityCast>& cast = enemy.abilityState.cast; cast && cast->startsHitThisTick())
            fireVolley(world, enemy, *cast);
    std::vector<Projectile>& shots = world.state.projectiles;
    if (const std::size_t most = maxLiveProjectiles(world.state); shots.size() > most)
        for (Projectile& oldest : std::span{shots}.first(shots.size() - most)) expireProjectile(oldest, world.now());
    std::size_t kept = 0;
    for (Projectile& shot : shots) {
        if (updateProjectile(world, shot))
            shots[kept++] = shot;
        else
            world.eventSink(shot.owner)(ProjectileEnded{shot.position, shot.blastRadius});
    }
    shots.resize(kept);
}

} // namespace ledgehound
