#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/sim/harm.hpp>
#include <ledgehound/sim/player.hpp>
#include <ledgehound/sim/posts.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

/// It lands on the part of `to` that is nearest to `from`.
Hit hitBetween(ActorId source, const Blow& blow, const Body& from, const Body& to, Vec2 direction) {
    return {source, blow, to.box().clamp(from.centre()), direction};
}

Hit hitByTerrain(const Body& body, double damage) { return {{}, {damage, 0}, body.position, {}, Cause::Terrain}; }

/// Whether it struck anyone.
bool strikeEnemies(World& world, const Cast& cast, const HitShape& shape) {
    Player& player = world.state.player;
    const Vec2 direction = strikingDown(world) ? Vec2{0, -1} : Vec2{sign(player.facing), 0};
    bool struck = false;
    for (Enemy& enemy : world.state.enemies) {
        if (!enemy.alive() || enemy.hitBy == cast.serial) continue;
        if (!shape.hits(enemy.body.box(), player.body.box(), world.terrain())) continue;
        enemy.hitBy = cast.serial;
        const Hit hit = hitBetween(playerId, cast.technique.blow, player.body, enemy.body, direction);
        if (harmEnemy(world, enemy, hit) == Wound::Guarded && !player.god)
            knockBack(player.vitals, {-direction.x * world.kindOf(enemy).def->health.guard.recoil, 0},
                      ticksIn(world.data().game.knockbackTime), world.now());
        struck = true;
    }
    return struck;
}

bool strikesHazard(World& world, const HitShape& shape) {
    return std::ranges::any_of(world.around.near(shape.bounds()), [&](const Edge& edge) {
        return edge.material == Material::Hazard && overlaps(shape.bounds(), edge) &&
               shape.hits(edge.bounds, world.state.player.body.box(), world.terrain());
    });
}

void playerStrikes(World& world) {
    Player& player = world.state.player;
    if (!player.arsenal.cast || !player.arsenal.cast->active()) return;
    Cast& cast = *player.arsenal.cast;
    const auto shape = hitShapeOf(cast.technique, player.body, player.facing);
    if (!shape) return;

    const bool struck = strikeEnemies(world, cast, *shape);
    const bool bounces = !cast.landed && strikingDown(world) && (struck || strikesHazard(world, *shape));
    if (bounces) bouncePlayer(world, world.data().player.combat.bounceHeight);
    cast.landed = cast.landed || struck || bounces;
}

void enemyStrikes(World& world, Enemy& enemy) {
    if (!enemy.arsenal.cast || !enemy.arsenal.cast->striking() || enemy.arsenal.cast->landed) return;
    Cast& cast = *enemy.arsenal.cast;
    if (cast.technique.effect == Effect::Leap && !harms(cast.technique.blow)) return;
    const Body& target = world.state.player.body;
    auto shape = hitShapeOf(cast.technique, enemy.body, enemy.facing);
    if (!shape) return;
    // However fast a charge is, it cannot skip over the player.
    if (cast.charging()) shape->core = shape->core.including(shape->core.moved(enemy.previous - enemy.body.position));
    const Box swept = enemy.body.box().including(Box::standingAt(enemy.previous, enemy.body.size));
    if (!shape->hits(target.box(), cast.charging() ? swept : enemy.body.box(), world.terrain())) return;
    // A landing throws the player outward, and anything else forward.
    const double outward = cast.technique.effect == Effect::Leap ? target.position.x - enemy.body.position.x : 0;
    const Vec2 direction{sign(facingAlong(outward, enemy.facing)), 0};
    const Hit hit = hitBetween(enemy.id, cast.technique.blow, enemy.body, target, direction);
    cast.landed = harmPlayer(world, hit) != Wound::None;
}

void enemyTouches(World& world, const Enemy& enemy) {
    const Blow& contact = world.kindOf(enemy).def->body.contact;
    const Body& target = world.state.player.body;
    if (contact.damage <= 0 || !inTouch(enemy.body.box(), target.box())) return;
    if (!exposedTo(enemy.body.box(), target.box(), world.terrain())) return;
    const Facing away = facingAlong(target.position.x - enemy.body.position.x, enemy.facing);
    harmPlayer(world, hitBetween(enemy.id, contact, enemy.body, target, {sign(away), 0}));
}

void terrainHarms(World& world, Enemy& enemy) {
    const double damage = world.data().game.hazardDamage;
    if (inPit(enemy.body.box())) {
        harmEnemy(world, enemy, hitByTerrain(enemy.body, enemy.vitals.hp));
    } else if (enemy.body.inHazard && damage > 0 && world.now() >= enemy.vitals.spikedUntil) {
        const HealthDef& health = world.kindOf(enemy).def->health;
        enemy.vitals.spikedUntil = world.now() + ticksIn(health.hurtTime + health.hurtImmunity);
        harmEnemy(world, enemy, hitByTerrain(enemy.body, damage));
    }
}

void terrainHarmsPlayer(World& world) {
    const Player& player = world.state.player;
    const bool bouncedClear = strikingDown(world) && player.body.velocity.y > 0;
    if (!player.alive() || !(inPit(player.body.box()) || (player.body.inHazard && !bouncedClear))) return;
    if (const double damage = world.data().game.hazardDamage; damage > 0)
        harmPlayer(world, hitByTerrain(player.body, damage));
    if (player.alive()) placePlayer(world, player.safeFloor);
}

} // namespace

void resolveHits(World& world) {
    // The player's strike comes first, so that it wins a tie.
    playerStrikes(world);
    for (Enemy& enemy : world.state.enemies) {
        if (!enemy.alive()) continue;
        enemyStrikes(world, enemy);
        if (presenceOf(world.state, enemy) != Presence::Emerging) enemyTouches(world, enemy);
        terrainHarms(world, enemy);
    }
    terrainHarmsPlayer(world);
}

} // namespace ledgehound
