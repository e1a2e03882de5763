#include <ledgehound/ai/machine.hpp>
#include <ledgehound/sim/harm.hpp>
#include <ledgehound/sim/systems.hpp>

#include <utility>

namespace ledgehound {
namespace {

/// Whatever walks is thrown sideways only.
Vec2 level(Vec2 direction) { return {sign(direction.x), 0}; }

Tick pushTicks(const World& world) { return ticksIn(world.data().game.knockbackTime); }

Protection protectionOf(const Enemy& enemy, const HealthDef& health, const Hit& hit) {
    const std::optional<Cast>& cast = enemy.arsenal.cast;
    const bool shielded =
        hit.cause == Cause::Blow && guardIsUp(enemy, health.guard) && covers(health.guard, enemy.facing, hit.direction);
    return {health.defence, health.poise, shielded ? std::optional{health.guard.absorbs} : std::nullopt,
            cast && cast->armoured()};
}

/// Staggers it until `until`, or keeps it staggered.
void stagger(const Brain& brain, Reason reason, Tick until) {
    Enemy& enemy = brain.self;
    if (enemy.mind.state != StateId::Stagger) signal(brain, reason);
    enemy.mind.waitUntil = until;
    enemy.vitals.steadyUntil = until + ticksIn(brain.def().health.hurtImmunity);
}

void react(const Brain& brain, Wound wound) {
    const PoiseDef& poise = brain.def().health.poise;
    Vitals& vitals = brain.self.vitals;
    if (wound == Wound::Interrupting) signal(brain, Reason::Hit);
    if (wound == Wound::Stunned) stagger(brain, Reason::Stunned, vitals.affliction(Status::Stun).until);
    if (wound == Wound::PoiseBroken)
        stagger(brain, Reason::PoiseBroken, brain.now() + ticksIn(poise.staggerTime * (1 - poise.staggerResistance)));
    // A leap that goes on keeps to the flight that was rehearsed.
    if (const auto& cast = brain.self.arsenal.cast; cast && cast->leaping()) vitals.pushedUntil = longAgo;
}

/// Runs one tick of a burn. What it has built up is dealt at each interval, and at its end.
std::optional<Hit> burnOn(Vitals& vitals, const Body& body, const World& world) {
    const Affliction& fire = vitals.affliction(Status::Burn);
    if (world.now() > fire.until) return std::nullopt;
    const bool ends = world.now() == fire.until;
    const bool due = ends || (world.now() - fire.since) % ticksIn(world.data().game.burnInterval) == 0;
    const double owed = due ? std::exchange(vitals.burnOwed, 0) : 0;
    if (!ends) vitals.burnOwed += fire.strength;
    if (owed == 0) return std::nullopt;
    const Blow blow{.damage = owed / ticksPerSecond, .type = DamageType::Fire};
    return Hit{fire.source, blow, body.centre(), {}, Cause::Burn};
}

/// An attack that reaches the player shows that its owner, and whoever summoned that, is getting somewhere.
void creditAttacker(World& world, ActorId source) {
    world.state.player.timers.attackedAt = world.now();
    for (Enemy* enemy = world.state.find(source); enemy != nullptr; enemy = world.state.find(enemy->tactics.summoner))
        enemy->mind.pursuit.restart();
}

} // namespace

bool guardIsUp(const Enemy& enemy, const GuardDef& guard) {
    const bool recovering = enemy.arsenal.cast && enemy.arsenal.cast->part == AttackPart::Recovery;
    return guard.arc > 0 && enemy.mind.state != StateId::Stagger && !(guard.dropsInRecovery && recovering);
}

Wound harmPlayer(World& world, Hit hit) {
    Player& player = world.state.player;
    if (hit.cause == Cause::Blow) creditAttacker(world, hit.source);
    if (player.god) return Wound::None;
    hit.direction = level(hit.direction);
    const Reporter report = world.reporter(playerId);
    const PlayerHealth& health = world.data().player.health;
    const Wound wound = suffer(player.vitals, hit, {health.defence}, pushTicks(world), report);
    if (wound == Wound::None || (hit.cause == Cause::Burn && wound != Wound::Fatal)) return wound;

    world.playerCaster().interrupt();
    player.vitals.invulnerableUntil = player.vitals.hitGraceUntil = world.now() + ticksIn(health.invulnerability);
    player.timers.hurtUntil =
        std::max(world.now() + ticksIn(health.hurtTime), player.vitals.affliction(Status::Stun).until);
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
    const Protection protection = protectionOf(enemy, brain.def().health, hit);
    if (!brain.kind.flies()) hit.direction = level(hit.direction);
    const Wound wound = suffer(enemy.vitals, hit, protection, pushTicks(world), brain.report);
    if (wound == Wound::None) return wound;

    if (hit.source == playerId && hit.cause == Cause::Blow) {
        locate(enemy, brain.kind, brain.quarry, world.now());
        enemy.mind.pursuit.restart();
    }
    if (enemy.vitals.pushed(world.now())) world.navigator.interrupt(brain.traveller());
    react(brain, wound);
    if (wound == Wound::Fatal) {
        signal(brain, Reason::Died);
        enemy.body.velocity = {};
        brain.report(Died{enemy.kind, enemy.body.centre(), hit.direction});
    }
    return wound;
}

void burn(World& world) {
    Player& player = world.state.player;
    if (const auto hit = burnOn(player.vitals, player.body, world)) harmPlayer(world, *hit);
    for (Enemy& enemy : world.state.enemies)
        if (const auto hit = burnOn(enemy.vitals, enemy.body, world)) harmEnemy(world, enemy, *hit);
}

} // namespace ledgehound
