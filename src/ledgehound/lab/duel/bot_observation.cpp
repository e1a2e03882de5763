#include <ledgehound/combat/damage.hpp>
#include <ledgehound/combat/shots/emitter.hpp>
#include <ledgehound/lab/duel/bot_observation.hpp>
#include <ledgehound/sim/actors/player_meter.hpp>
#include <ledgehound/sim/combat/apply_hit.hpp>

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

/// Its path and its blast are drawn for the player too. The bot takes any path to be straight or an arc.
void addProjectileThreats(BotObservation& observation, Projectile shot, const Terrain& terrain) {
    const std::uint64_t id = makeThreatId(shot.owner, -shot.expiryTick);
    const Tick wait = std::max(0, shot.startTick - observation.tick);
    Threat flight{id,
                  {Box{shot.position, shot.position}.expanded(shot.halfSize())},
                  {secondsIn(wait), secondsIn(shot.expiryTick - observation.tick)},
                  shot.motion.velocity,
                  shot.motion.gravity};
    if (shot.blastRadius > 0) {
        CollisionQuery collision{terrain};
        Tick ticks = wait;
        while (observation.tick + ticks < shot.expiryTick &&
               advanceProjectile(shot, {}, collision) == ShotFlight::Continues)
            ++ticks;
        flight.damageWindowSeconds.max = secondsIn(ticks);
        const Range burst = Range{flight.damageWindowSeconds.max, flight.damageWindowSeconds.max}.expanded(0.1);
        observation.threats.push_back({id, {{shot.position, shot.position}, shot.blastRadius}, burst});
    }
    observation.threats.push_back(flight);
}

/// The marker fills during the wind-up, which shows when the hit will come.
void addAttackThreats(BotObservation& observation, const Simulation& simulation, const Enemy& enemy,
                      const AbilityCast& cast) {
    const std::uint64_t id = makeThreatId(enemy.id, cast.swingId);
    const Forecast forecast = simulation.forecast(enemy);
    const auto secondsOf = [](TickSpan ticks) {
        return Range{secondsIn(std::max(0, ticks.from - 2)), secondsIn(ticks.until)};
    };
    if (cast.part == AttackPhase::Windup &&
        cast.definition(simulation.movesets()).params.telegraph.look == TelegraphStyle::Pose) {
        const Box box = enemy.body.box();
        const Tick left = cast.duration - cast.elapsed;
        if (!forecast.hits.empty() || !forecast.shots.empty())
            observation.threats.push_back(
                {id,
                 {box.expandedToInclude(box.translated(mirrorByFacing({assumedAttackReach, 0}, enemy.facing)))},
                 secondsOf({left, left + cast.phaseTicks[static_cast<std::size_t>(AbilityPhase::Active)]})});
        return;
    }
    for (const ForecastShot& each : forecast.shots)
        addProjectileThreats(observation, each.shot, simulation.atlas().terrain());
    for (const ForecastHit& hit : forecast.hits)
        if (hit.track->payload.isHarmful()) observation.threats.push_back({id, hit.shape, secondsOf(hit.ticks)});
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

BotSelfState observeSelf(const Simulation& simulation) {
    const State& state = simulation.state();
    const Player& player = state.player;
    const PlayerDef& def = simulation.content().data().player;
    const bool hasAirJump =
        player.timers.input.airJumpsUsed < def.movesWith(state.playerProgress.grantedMoves).move.air.airJumps;
    return {player.body, player.facing, readMeter(state, simulation.content()), player.fullHp - player.healthState.hp,
            hasAirJump};
}

BotObservation observeForBot(const Simulation& simulation) {
    const State& state = simulation.state();
    const Terrain& terrain = simulation.atlas().terrain();
    BotObservation observation{.tick = state.tick};
    for (const Enemy& enemy : state.enemies) {
        if (!enemy.alive() || enemy.team == state.player.team) continue;
        const EnemyDef& def = simulation.getEnemyDef(enemy);
        const ObservedEnemy observedEnemy{enemy.id,
                                          enemy.body.box(),
                                          enemy.body.velocity,
                                          def.body.contactDamageSpec.damage > 0,
                                          computeShieldSide(enemy, def.health.guard),
                                          enemy.summon.summoner.valid()};
        if (!enemy.modifiers.hidden) observation.enemies.push_back(observedEnemy);
        if (observedEnemy.hasContactDamage && !enemy.modifiers.hidden)
            observation.threats.push_back({makeThreatId(enemy.id, state.tick / ticksPerSecond),
                                           {observedEnemy.box.expanded(bodyContactMargin)},
                                           {0, contactLookaheadSeconds},
                                           observedEnemy.velocity});
        if (enemy.abilityState.cast) addAttackThreats(observation, simulation, enemy, *enemy.abilityState.cast);
        if (const TreeInstance* const run = state.findTreeInstance(enemy.id))
            for (const TelegraphState& telegraph : run->telegraphs)
                addFloorMarkerThreat(observation, enemy.id, telegraph);
    }
    for (const Projectile& shot : state.projectiles)
        if (shot.team != state.player.team) addProjectileThreats(observation, shot, terrain);
    return observation;
}

} // namespace ledgehound
