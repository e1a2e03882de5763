#include <ledgehound/ai/machine.hpp>
#include <ledgehound/sim/harm.hpp>

namespace ledgehound {
namespace {

/// Whatever walks is thrown sideways only.
Vec2 level(Vec2 direction) { return {sign(direction.x), 0}; }

Tick pushTicks(const World& world) { return ticksIn(world.data().game.knockbackTime); }

} // namespace

Wound harmPlayer(World& world, Hit hit) {
    Player& player = world.state.player;
    if (player.god) return Wound::None;
    hit.direction = level(hit.direction);
    const Reporter report = world.reporter(playerId);
    const Wound wound = suffer(player.vitals, hit, pushTicks(world), report);
    if (wound == Wound::None) return wound;

    const PlayerHealth& health = world.data().player.health;
    world.playerCaster().interrupt();
    player.vitals.invulnerableUntil = world.now() + ticksIn(health.invulnerability);
    player.timers.hurtUntil = world.now() + ticksIn(health.hurtTime);
    player.timers.dashUntil = longAgo;
    player.jumping = false;
    if (wound == Wound::Fatal) {
        player.timers.respawnAt = world.now() + ticksIn(health.respawnTime);
        player.body.velocity = {};
        report(Died{{}, player.body.centre(), hit.direction});
    }
    return wound;
}

Wound harmEnemy(World& world, Enemy& enemy, Hit hit) {
    const Brain brain = world.brainOf(enemy);
    if (!brain.kind.flies()) hit.direction = level(hit.direction);
    const Wound wound = suffer(enemy.vitals, hit, pushTicks(world), brain.report);
    if (wound == Wound::None) return wound;

    if (hit.source == playerId) locate(enemy, brain.kind, brain.quarry, world.now());
    if (enemy.vitals.pushed(world.now())) world.navigator.interrupt(brain.traveller());
    if (wound == Wound::Interrupting) signal(brain, Reason::Hit);
    if (wound == Wound::Fatal) {
        signal(brain, Reason::Died);
        enemy.body.velocity = {};
        brain.report(Died{enemy.kind, enemy.body.centre(), hit.direction});
    }
    return wound;
}

} // namespace ledgehound
