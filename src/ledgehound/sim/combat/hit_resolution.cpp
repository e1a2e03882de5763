#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/sim/actors/player.hpp>
#include <ledgehound/sim/combat/apply_damage.hpp>
#include <ledgehound/sim/room/spawn_slots.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

/// The hit point is the point of `to` that is nearest to `from`.
Hit makeHitBetween(ActorId source, const DamageSpec& damageSpec, const Body& from, const Body& to, Vec2 direction) {
    return {source, damageSpec, to.box().clamp(from.centre()), direction};
}

Hit makeTerrainHit(const Body& body, double damage) {
    return {{}, {damage, 0}, body.position, {}, DamageCause::Terrain};
}

/// Whether it struck anyone.
bool applyPlayerHitToEnemies(World& world, const AbilityCast& cast, const HitShape& shape) {
    Player& player = world.state.player;
    const Vec2 direction = isDownStrikeActive(world) ? Vec2{0, -1} : Vec2{sign(player.facing), 0};
    bool struck = false;
    for (Enemy& enemy : world.state.enemies) {
        if (!enemy.alive() || enemy.lastHitByPlayerSwingId == cast.swingId) continue;
        if (!shape.hits(enemy.body.box(), player.body.box(), world.terrain())) continue;
        enemy.lastHitByPlayerSwingId = cast.swingId;
        const Hit hit = makeHitBetween(playerId, cast.params.damageSpec, player.body, enemy.body, direction);
        if (damageEnemy(world, enemy, hit) == HitResult::HitGuarded && !player.god)
            applyKnockback(player.healthState,
                           {-direction.x * world.archetypeOf(enemy).def->health.guard.attackerRecoilSpeed, 0},
                           secondsToTicks(world.data().game.knockbackTime), world.now());
        struck = true;
    }
    return struck;
}

bool hitsHazard(World& world, const HitShape& shape) {
    return std::ranges::any_of(world.mainWorker.collision.edgesNear(shape.bounds()), [&](const Edge& edge) {
        return edge.material == TerrainMaterial::Hazard && overlaps(shape.bounds(), edge) &&
               shape.hits(edge.bounds, world.state.player.body.box(), world.terrain());
    });
}

void resolvePlayerAttack(World& world) {
    Player& player = world.state.player;
    if (!player.abilityState.cast || !player.abilityState.cast->active()) return;
    AbilityCast& cast = *player.abilityState.cast;
    const auto shape = computeHitShape(cast.params, player.body, player.facing);
    if (!shape) return;

    const bool struck = applyPlayerHitToEnemies(world, cast, *shape);
    const bool bounces = !cast.hasHitTarget && isDownStrikeActive(world) && (struck || hitsHazard(world, *shape));
    if (bounces) bouncePlayer(world, world.data().player.combat.bounceHeight);
    cast.hasHitTarget = cast.hasHitTarget || struck || bounces;
}

void resolveEnemyAttack(World& world, Enemy& enemy) {
    if (!enemy.abilityState.cast || !enemy.abilityState.cast->isHitboxActive() || enemy.abilityState.cast->hasHitTarget)
        return;
    AbilityCast& cast = *enemy.abilityState.cast;
    if (cast.params.effect == AbilityEffect::Leap && !isHarmful(cast.params.damageSpec)) return;
    const Body& target = world.state.player.body;
    auto shape = computeHitShape(cast.params, enemy.body, enemy.facing);
    if (!shape) return;
    // However fast a charge is, it cannot skip over the player.
    if (cast.isCharging())
        shape->coreBox =
            shape->coreBox.expandedToInclude(shape->coreBox.translated(enemy.previousPosition - enemy.body.position));
    const Box swept = enemy.body.box().expandedToInclude(Box::fromFeet(enemy.previousPosition, enemy.body.size));
    if (!shape->hits(target.box(), cast.isCharging() ? swept : enemy.body.box(), world.terrain())) return;
    // A landing throws the player outward, and anything else forward.
    const double outward = cast.params.effect == AbilityEffect::Leap ? target.position.x - enemy.body.position.x : 0;
    const Vec2 direction{sign(facingFromDirection(outward, enemy.facing)), 0};
    const Hit hit = makeHitBetween(enemy.id, cast.params.damageSpec, enemy.body, target, direction);
    cast.hasHitTarget = damagePlayer(world, hit) != HitResult::None;
}

void resolveContactDamage(World& world, const Enemy& enemy) {
    const DamageSpec& contact = world.archetypeOf(enemy).def->body.contactDamageSpec;
    const Body& target = world.state.player.body;
    if (contact.damage <= 0 || !areTouching(enemy.body.box(), target.box())) return;
    if (!hasLineOfEffect(enemy.body.box(), target.box(), world.terrain())) return;
    const Facing away = facingFromDirection(target.position.x - enemy.body.position.x, enemy.facing);
    damagePlayer(world, makeHitBetween(enemy.id, contact, enemy.body, target, {sign(away), 0}));
}

void applyTerrainDamageToEnemy(World& world, Enemy& enemy) {
    const double damage = world.data().game.hazardDamage;
    if (hasFallenIntoPit(enemy.body.box())) {
        damageEnemy(world, enemy, makeTerrainHit(enemy.body, enemy.healthState.hp));
    } else if (enemy.body.inHazard && damage > 0 && world.now() >= enemy.healthState.hazardImmuneUntil) {
        const HealthDef& health = world.archetypeOf(enemy).def->health;
        enemy.healthState.hazardImmuneUntil =
            world.now() + secondsToTicks(health.hurtTime + health.interruptImmunitySeconds);
        damageEnemy(world, enemy, makeTerrainHit(enemy.body, damage));
    }
}

void applyTerrainDamageToPlayer(World& world) {
    const Player& player = world.state.player;
    const bool bouncedClear = isDownStrikeActive(world) && player.body.velocity.y > 0;
    if (!player.alive() || !(hasFallenIntoPit(player.body.box()) || (player.body.inHazard && !bouncedClear))) return;
    if (const double damage = world.data().game.hazardDamage; damage > 0)
        damagePlayer(world, makeTerrainHit(player.body, damage));
    if (player.alive()) placePlayer(world, player.lastSafePosition);
}

} // namespace

void resolveHits(World& world) {
    // The player's strike comes first, so that it wins a tie.
    resolvePlayerAttack(world);
    for (Enemy& enemy : world.state.enemies) {
        if (!enemy.alive()) continue;
        resolveEnemyAttack(world, enemy);
        if (getSpawnState(world.state, enemy) != SpawnState::Emerging) resolveContactDamage(world, enemy);
        applyTerrainDamageToEnemy(world, enemy);
    }
    applyTerrainDamageToPlayer(world);
}

} // namespace ledgehound
