#include <ledgehound/sim/actors/player.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

void bounceOffEnemyHead(World& world, const Box& enemy) {
    pushPlayer(world, {0, enemy.max.y - world.state.player.body.position.y});
    if (world.state.player.body.velocity.y <= 0) bouncePlayer(world, world.data().player.combat.headBounceHeight);
}

void pushPlayerAside(World& world, const Box& enemy, double side, double atMost) {
    Body& body = world.state.player.body;
    const double depth = side > 0 ? enemy.max.x - body.box().min.x : body.box().max.x - enemy.min.x;
    pushPlayer(world, {side * std::min(depth, atMost), 0});
    if (body.velocity.x * side < 0) body.velocity.x = 0;
}

void separatePlayerFromEnemy(World& world, Enemy& enemy) {
    Player& player = world.state.player;
    const Box box = enemy.body.box();
    const Box was = Box::fromFeet(enemy.previousPosition, enemy.body.size);
    const Box playerWas = Box::fromFeet(player.previousPosition, player.body.size);
    const double side = sign(facingFromDirection(player.previousPosition.x - enemy.previousPosition.x, enemy.facing));
    const bool wereSideBySide = was.xs().intersection(playerWas.xs()).size() < bodyOverlapTolerance;

    if (comesFromAbove(player, enemy) && player.body.velocity.y <= 0)
        world.combatContext(enemy).trigger(ReactionTrigger::Stomped);
    if (world.state.host.controlsPlayer) return;
    if (comesFromAbove(player, enemy)) {
        bounceOffEnemyHead(world, box);
    } else if (enemy.agent.isTraversingLink()) {
        // A jump cannot turn aside, so it passes by instead of sweeping the player off a ledge.
    } else if (wereSideBySide) {
        pushPlayerAside(world, box, side, box.size().x + player.body.size.x);
    } else {
        // From below or from inside, the push may be long, so it is limited to running speed.
        if (playerWas.max.y < was.min.y + bodyOverlapTolerance)
            player.body.velocity.y = std::min(player.body.velocity.y, 0.0);
        pushPlayerAside(world, box, side, world.data().player.move.runSpeed * secondsPerTick);
    }
}

} // namespace

void resolveBodyOverlap(World& world) {
    const Player& player = world.state.player;
    if (!player.alive()) return;
    for (Enemy& enemy : world.state.enemies)
        if (enemy.body.box().expanded(-contactEpsilon).overlaps(player.body.box()) && enemy.alive() &&
            (blocksPlayer(enemy, world.archetypeOf(enemy), player) || isStomp(player, enemy, world.blocksOf(enemy))))
            separatePlayerFromEnemy(world, enemy);
}

} // namespace ledgehound
