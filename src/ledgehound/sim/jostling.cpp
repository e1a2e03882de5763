#include <ledgehound/sim/player.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

/// Boxes that overlapped by less than this a tick ago count as having been apart.
constexpr double slack = 0.01;

/// Moves the player as far as the terrain allows, so never into a wall.
void shove(World& world, Vec2 by) {
    Body& body = world.state.player.body;
    const auto contact = world.around.sweep(body.box(), by);
    body.position += by * (contact ? contact->share : 1);
}

void landOnHead(World& world, const Box& enemy) {
    shove(world, {0, enemy.max.y - world.state.player.body.position.y});
    if (world.state.player.body.velocity.y <= 0) bouncePlayer(world, world.data().player.combat.headBounceHeight);
}

void pushAside(World& world, const Box& enemy, double side, double atMost) {
    Body& body = world.state.player.body;
    const double depth = side > 0 ? enemy.max.x - body.box().min.x : body.box().max.x - enemy.min.x;
    shove(world, {side * std::min(depth, atMost), 0});
    if (body.velocity.x * side < 0) body.velocity.x = 0;
}

void jostle(World& world, const Enemy& enemy) {
    Player& player = world.state.player;
    const Box box = enemy.body.box();
    const Box was = Box::standingAt(enemy.previous, enemy.body.size);
    const Box playerWas = Box::standingAt(player.previous, player.body.size);
    const double side = sign(facingAlong(player.previous.x - enemy.previous.x, enemy.facing));
    const bool wereSideBySide = was.xs().within(playerWas.xs()).size() < slack;

    if (player.body.footing == Footing::Air && playerWas.min.y > was.max.y - slack) {
        landOnHead(world, box);
    } else if (enemy.agent.inLink()) {
        // A jump cannot turn aside, so it passes by instead of sweeping the player off a ledge.
    } else if (wereSideBySide) {
        pushAside(world, box, side, box.size().x + player.body.size.x);
    } else {
        // From below, or from inside, the way out may be long: it is taken at a run instead of at once.
        if (playerWas.max.y < was.min.y + slack) player.body.velocity.y = std::min(player.body.velocity.y, 0.0);
        pushAside(world, box, side, world.data().player.move.runSpeed * tickSeconds);
    }
}

} // namespace

void jostlePlayer(World& world) {
    const Player& player = world.state.player;
    if (!player.alive()) return;
    for (const Enemy& enemy : world.state.enemies)
        if (enemy.alive() && enemy.body.box().grown(-touching).overlaps(player.body.box())) jostle(world, enemy);
}

} // namespace ledgehound
