#include <ledgehound/combat/damage.hpp>
#include <ledgehound/combat/volley.hpp>
#include <ledgehound/lab/duel/bot_observation.hpp>
#include <ledgehound/sim/combat/apply_damage.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

/// How long a floor marker is avoided once it has filled, and how far ahead a body with contact damage is predicted.
constexpr double floorMarkerLingerSeconds = 0.5;
constexpr double contactLookaheadSeconds = 0.45;
/// The assumed reach of an enemy that winds up with no marker.
constexpr double assumedAttackReach = 2;

std::uint64_t makeThreatId(ActorId owner, std::int64_t number) {
    return Random::fromSeedAndStream(owner.index(), static_cast<std::uint64_t>(number)).state;
}

/// `wait` is the ticks until it is fired. Its path and its blast are drawn for the player too.
void addProjectileThreats(BotObservation& observation, Projectile shot, Tick wait, const Terrain& terrain) {
    const std::uint64_t id = makeThreatId(shot.owner, -shot.expiryTick);
    Threat flight{id,
                  {Box{shot.position, shot.position}.expanded(shot.radius)},
                  {secondsIn(wait), secondsIn(shot.expiryTick - observation.tick)},
                  shot.velocity,
                  shot.gravity};
    if (shot.blastRadius > 0) {
        Tick ticks = wait;
        while (observation.tick + ticks < shot.expiryTick && advanceProjectile(shot, terrain)) ++ticks;
        flight.damageWindowSeconds.max = secondsIn(ticks);
        const Range burst = Range{flight.damageWindowSeconds.max, flight.damageWindowSeconds.max}.expanded(0.1);
        observation.threats.push_back({id, {{shot.position, shot.position}, shot.blastRadius}, burst});
    }
    observation.threats.push_back(flight);
}

/// The marker fills during the wind-up, which shows when the hit will come.
void addAttackThreats(BotObservation& observation, const Enemy& enemy, const AbilityCast& cast,
                      const Terrain& terrain) {
    const AbilityParams& params = cast.params;
    const bool harmless = params.effect == AbilityEffect::Teleport || params.effect == AbilityEffect::Summon ||
                          (params.damageSpec.amount() == 0 && params.damageSpec.status.kind == StatusKind::None);
    if (harmless || cast.part == AttackPhase::Recovery) return;
    const Tick left = cast.duration - cast.elapsed;
    const Tick wait = cast.active() ? 0 : left - 1;
    Threat threat{.id = makeThreatId(enemy.id, cast.swingId),
                  .damageWindowSeconds = {secondsIn(wait), secondsIn(left) + (cast.active() ? 0 : params.active)}};
    if (!cast.active() && params.telegraph.look == TelegraphStyle::Pose) {
        const Box box = enemy.body.box();
        threat.shape = {box.expandedToInclude(box.translated(mirrorByFacing({assumedAttackReach, 0}, enemy.facing)))};
        return observation.threats.push_back(threat);
    }
    if (!cast.active())
        for (Projectile shot : createVolley(cast, enemy.body, enemy.facing, observation.tick + wait)) {
            shot.owner = enemy.id;
            addProjectileThreats(observation, shot, wait, terrain);
        }

    Body body = enemy.body;
    if (params.effect == AbilityEffect::Leap) body.position = cast.destination;
    const auto shape = computeHitShape(params, body, enemy.facing);
    if (!shape) return;
    threat.shape = *shape;
    if (params.effect == AbilityEffect::Leap) {
        threat.damageWindowSeconds.min +=
            secondsIn(std::max(0, cast.leapAirTicks - (cast.active() ? cast.elapsed : 0)));
        threat.damageWindowSeconds.max = threat.damageWindowSeconds.min + params.active;
    } else if (params.effect == AbilityEffect::Charge) {
        threat.velocity = cast.active() ? body.velocity : mirrorByFacing({params.speed, 0}, enemy.facing);
        if (!cast.active())
            threat.damageWindowSeconds.max = threat.damageWindowSeconds.min + params.distance / params.speed;
    } else {
        threat.shape.coreBox = shape->coreBox.expandedToInclude(
            shape->coreBox.translated(mirrorByFacing({params.motion.lungeDistance, 0}, enemy.facing)));
    }
    observation.threats.push_back(threat);
}

void addFloorMarkerThreat(BotObservation& observation, ActorId owner, const TelegraphState& telegraphState) {
    if (!telegraphState.at || !telegraphState.tickSpan.isActive(observation.tick)) return;
    const double wait = secondsIn(telegraphState.tickSpan.until - observation.tick);
    observation.threats.push_back({makeThreatId(owner, -telegraphState.tickSpan.until),
                                   {{*telegraphState.at, *telegraphState.at}, telegraphState.radius},
                                   {wait, wait + floorMarkerLingerSeconds}});
}

double computeShieldSide(const Enemy& enemy, const GuardDef& guard) {
    if (!isGuardUp(enemy, guard)) return 0;
    const auto stops = [&](double way) { return isWithinGuardArc(guard, enemy.facing, {way, 0}) ? 1.0 : 0.0; };
    return stops(-1) - stops(1);
}

} // namespace

bool Threat::hitsAt(const Box& body, double time) const {
    if (!damageWindowSeconds.contains(time)) return false;
    const double flown = time - damageWindowSeconds.min;
    return shape.overlaps(body.translated(Vec2{0, gravity * flown * flown / 2} - velocity * flown));
}

BotObservation observeForBot(const Simulation& simulation) {
    const State& state = simulation.state();
    const Terrain& terrain = simulation.atlas().terrain();
    BotObservation observation{.tick = state.tick};
    for (const Enemy& enemy : state.enemies) {
        if (!enemy.alive()) continue;
        const EnemyDef& def = simulation.getEnemyDef(enemy);
        const ObservedEnemy observedEnemy{enemy.id, enemy.body.box(), enemy.body.velocity,
                                          def.body.contactDamageSpec.damage > 0,
                                          computeShieldSide(enemy, def.health.guard)};
        observation.enemies.push_back(observedEnemy);
        if (observedEnemy.hasContactDamage)
            observation.threats.push_back({makeThreatId(enemy.id, state.tick / ticksPerSecond),
                                           {observedEnemy.box.expanded(bodyContactMargin)},
                                           {0, contactLookaheadSeconds},
                                           observedEnemy.velocity});
        if (enemy.abilityState.cast) addAttackThreats(observation, enemy, *enemy.abilityState.cast, terrain);
        if (const TreeInstance* const run = state.findTreeInstance(enemy.id))
            addFloorMarkerThreat(observation, enemy.id, run->telegraphState);
    }
    for (const Projectile& shot : state.projectiles) addProjectileThreats(observation, shot, 0, terrain);
    return observation;
}

} // namespace ledgehound
