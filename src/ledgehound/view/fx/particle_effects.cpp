#include <ledgehound/view/fx/hit_stop.hpp>
#include <ledgehound/view/fx/particle_effects.hpp>
#include <ledgehound/view/fx/projectile_renderer.hpp>
#include <ledgehound/view/gfx/palette.hpp>

#include <cmath>

namespace ledgehound {
namespace {

using enum ParticleShape;

constexpr ParticleBurstParams streakParticles{Streak, 9, 19, 0.055, 15, palette::cream, -10};
constexpr ParticleBurstParams shardParticles{Shard, 11, 14, 0.15, 34, palette::cream, -26};
constexpr ParticleBurstParams dustParticles{Puff, 3, 4, 0.17, 22, Color::fromHex(0xd9cfd8), 3};
constexpr ParticleBurstParams wispParticles{Glow, 7, 4, 0.2, 48, palette::cream, 13};
constexpr ParticleBurstParams emberParticles{Shard, 2, 2, 0.07, 22, palette::flame, 14};
constexpr ParticleBurstParams twinkleParticles{Star, 3, 5, 0.22, 18, palette::warning, 6};
constexpr ParticleBurstParams starParticle{Star, 1, 0, 0.85, 8, palette::white};
constexpr ParticleBurstParams ringParticle{Ring, 1, 0, 1, 16, palette::cream};
constexpr ParticleBurstParams haloParticle{Glow, 1, 0, 0.8, 10, palette::cream};
constexpr Vec2 upDirection{0, 1};
/// More would push hit sparks out of the pool.
constexpr std::size_t maxProjectileTrails = 32;
/// A shorter press is a tap.
constexpr Tick chargeShowsAfterTicks = 12;

} // namespace

void ParticleEffects::RateLimiter::refill() {
    constexpr double eachTick = 0.1;
    tokens = std::min(maxTokens, tokens + eachTick);
}

bool ParticleEffects::RateLimiter::tryTake() {
    if (tokens < 1) return false;
    --tokens;
    return true;
}

void ParticleEffects::observe(const Event& event) {
    const auto shimmer = [&](Vec2 at, Color color) {
        for (const ParticleBurstParams& params : {haloParticle, ringParticle, wispParticles, twinkleParticles})
            pool_.emit(params.withColor(color), at);
    };
    if (const auto* damaged = event.as<ActorDamaged>()) emitHitParticles(*damaged, event.actor == playerId);
    if (const auto* died = event.as<ActorDied>()) pool_.emit(streakParticles.scaledBy(1.3), died->at);
    if (const auto* ended = event.as<ProjectileEnded>()) emitExplosion(*ended);
    if (const auto* moved = event.as<PlayerMoveEvent>()) emitMovementParticles(*moved);
    if (const auto* taken = event.as<LootPickedUp>()) pool_.emit(twinkleParticles, taken->at);
    if (const auto* shade = event.as<DroppedCoinsChanged>()) shimmer(shade->at, palette::player);
    if (const auto* reached = event.as<CheckpointReached>()) shimmer(reached->at + upDirection * 1.35, palette::player);
    if (const auto* jump = event.as<ActorTeleported>())
        for (const Vec2 feet : {jump->from, jump->to}) shimmer(feet + upDirection / 2, palette::arcane);
    if (const auto* guarded = event.as<HitGuarded>()) {
        pool_.emit(streakParticles.withColor(palette::warning), guarded->at, upDirection / 2 - guarded->direction, 45);
        pool_.emit(ringParticle.withColor(palette::steel).scaledBy(0.55), guarded->at);
    }
    if (const auto* collided = event.as<PropCollided>()) emitDust(collided->at, 1);
    if (const auto* cut = event.as<ChainCut>())
        pool_.emit(streakParticles.withColor(palette::steel).scaledBy(0.6), cut->at);
    if (const auto* healed = event.as<ActorHealed>()) shimmer(healed->at, palette::mossLight);
    if (const auto* struck = event.as<ShotStruck>()) pool_.emit(starParticle, struck->at, upDirection, 20);
    if (const auto* cue = event.as<CuePlayed>(); cue && cue->look == CueLook::Dust) emitDust(cue->at, 1.6);
    if (const auto* part = event.as<PartDamaged>())
        pool_.emit(shardParticles.withColor(palette::woodLight).scaledBy(part->hp > 0 ? 0.5 : 1.3), part->at,
                   upDirection, 120);
    if (const auto* woke = event.as<EnemyWoke>(); woke && woke->emergesFromGround) {
        pool_.emit(shardParticles.withColor(palette::wood).scaledBy(0.8), woke->at, upDirection, 45);
        emitDust(woke->at, 1.6);
    }
}

void ParticleEffects::observe(const AnimationEvent& event) {
    const Vec2 behind = mirrorByFacing({-1, 0.5}, event.facing);
    const Vec2 head = event.at + mirrorByFacing({0.35, 0.7}, event.facing);
    if (event.name == "step") pool_.emit(dustParticles.scaledBy(0.45), event.at, behind, 25);
    if (event.name == "skitter") pool_.emit(dustParticles.scaledBy(0.3), event.at, behind, 40);
    if (event.name == "flap") pool_.emit(dustParticles.scaledBy(0.4), event.at, -upDirection, 50);
    if (event.name == "stomp") emitDust(event.at, 1.4);
    if (event.name == "thud") emitDust(event.at, 1);
    if (event.name == "clank")
        pool_.emit(streakParticles.withColor(palette::steel).scaledBy(0.3), event.at, upDirection, 70);
    if (event.name == "growl")
        pool_.emit(dustParticles.scaledBy(0.55), head, mirrorByFacing({1, 0.2}, event.facing), 20);
    if (event.name == "glint") pool_.emit(starParticle.scaledBy(0.5), head, upDirection, 15);
}

void ParticleEffects::observe(const Simulation& simulation, std::span<const Event> events) {
    const Data& data = simulation.content().data();
    hitParticleLimiter_.refill();
    deathParticleLimiter_.refill();
    for (const Event& event : events) {
        const auto* const damaged = event.as<ActorDamaged>();
        RateLimiter* const limiter = damaged && isDirectHit(*damaged) ? &hitParticleLimiter_
                                     : event.as<ActorDied>()          ? &deathParticleLimiter_
                                                                      : nullptr;
        if (limiter && event.actor != playerId && !limiter->tryTake()) continue;
        observe(event);
        if (const auto* died = event.as<ActorDied>(); died && isPropId(event.actor))
            pool_.emit(shardParticles.withColor(data.enemy(died->kind).look.color), died->at, upDirection, 120);
        else if (died && died->kind.valid())
            emitDeathParticles(died->at, data.enemy(died->kind).body.size.y, data.enemy(died->kind).look.color);
        else if (died)
            emitDeathParticles(died->at, data.player.size.y, palette::player);
    }
    emitTrailParticles(simulation);
}

void ParticleEffects::emitHitParticles(const ActorDamaged& damaged, bool onPlayer) {
    if (!isDirectHit(damaged)) return pool_.emit(emberParticles, damaged.at);
    const Vec2 direction = damaged.direction == Vec2{} ? upDirection : damaged.direction;
    const Color color = onPlayer ? palette::danger : palette::player;
    pool_.emit(haloParticle.withColor(color), damaged.at);
    pool_.emit(streakParticles.withColor(onPlayer ? palette::danger : palette::cream), damaged.at,
               direction + upDirection / 4, 40);
    pool_.emit(starParticle, damaged.at, direction + upDirection * 0.7, 20);
    if (onPlayer) pool_.emit(ringParticle.withColor(color).scaledBy(1.3), damaged.at);
}

void ParticleEffects::emitDeathParticles(Vec2 at, double height, Color color) {
    const double scale = std::clamp(std::sqrt(height), 0.7, 2.0);
    pool_.emit(haloParticle.withColor(lighten(color, 0.5)).scaledBy(1.6 * scale), at);
    pool_.emit(ringParticle.scaledBy(1.7 * scale), at);
    pool_.emit(shardParticles.withColor(color).scaledBy(scale), at, upDirection, 120);
    pool_.emit(wispParticles.withColor(lighten(color, 0.6)).scaledBy(scale), at);
}

void ParticleEffects::emitExplosion(const ProjectileEnded& ended) {
    if (ended.blastRadius <= 0) {
        pool_.emit(streakParticles.withColor(palette::flame).scaledBy(0.45), ended.at);
        return pool_.emit(ringParticle.withColor(palette::danger).scaledBy(0.45), ended.at);
    }
    // Each size of fire needs its own textures, so a ring shows the radius of a larger blast.
    constexpr double largestFire = 4;
    constexpr ParticleBurstParams fire{Blast, 1, 0, 1, 24};
    for (const ParticleBurstParams& params : {fire, streakParticles.withColor(palette::warning)})
        pool_.emit(params.scaledBy(std::min(ended.blastRadius, largestFire)), ended.at, upDirection, 100);
    if (ended.blastRadius > largestFire) pool_.emit(ringParticle.scaledBy(ended.blastRadius), ended.at);
}

void ParticleEffects::emitMovementParticles(const PlayerMoveEvent& moved) {
    switch (moved.moveKind) {
    case MoveEventKind::Jump: return emitDust(moved.at, 0.7);
    case MoveEventKind::Land: return emitDust(moved.at, 1);
    case MoveEventKind::Dash:
        return pool_.emit(ringParticle.withColor(palette::player).scaledBy(0.7), moved.at + upDirection * 0.45);
    case MoveEventKind::Bounce:
        return pool_.emit(streakParticles.withColor(palette::player).scaledBy(0.7), moved.at, -upDirection, 100);
    case MoveEventKind::AirJump:
        pool_.emit(ringParticle.withColor(palette::player).scaledBy(0.6), moved.at);
        return pool_.emit(wispParticles.withColor(palette::player).scaledBy(0.6), moved.at, -upDirection, 70);
    case MoveEventKind::WallJump:
    case MoveEventKind::WallGrab: return pool_.emit(dustParticles.scaledBy(0.7), moved.at + upDirection * 0.3);
    case MoveEventKind::Crouch: return emitDust(moved.at, 0.4);
    case MoveEventKind::Charged:
        return pool_.emit(starParticle.withColor(palette::warning), moved.at + upDirection / 2, upDirection, 15);
    case MoveEventKind::MeterEmpty:
        return pool_.emit(dustParticles.withColor(palette::muted).scaledBy(0.5), moved.at + upDirection, upDirection,
                          40);
    case MoveEventKind::Respawn:
        for (const ParticleBurstParams& params : {ringParticle, wispParticles})
            pool_.emit(params.withColor(palette::player), moved.at + upDirection / 2);
    }
}

void ParticleEffects::emitDust(Vec2 feet, double scale) {
    for (const double side : {-1, 1})
        pool_.emit(dustParticles.scaledBy(scale), feet + Vec2{0.15 * side, 0.08} * scale, {side, 0.2}, 14);
}

void ParticleEffects::emitTrailParticles(const Simulation& simulation) {
    const State& state = simulation.state();
    const Body& body = state.player.body;
    const bool skidding = body.velocity.x * sign(state.player.facing) < -2;
    if (body.grounded() && skidding)
        pool_.emit(dustParticles.scaledBy(0.8), body.position, {sign(body.velocity.x), 0.5}, 20);
    if (state.tick % 3 != 0) return;
    if (body.wallGrip != WallGrip::None)
        pool_.emit(dustParticles.scaledBy(0.35),
                   body.centre() + mirrorByFacing({body.size.x / 2, 0}, state.player.facing), upDirection, 15);
    if (const auto& charge = state.player.abilityInput.charge;
        charge && charge->heldTicks > chargeShowsAfterTicks && state.tick % 6 == 0)
        pool_.emit(charge->isReady ? twinkleParticles : wispParticles.withColor(palette::player).scaledBy(0.35),
                   body.centre());
    if (body.grounded() && state.player.dashing(state.tick))
        pool_.emit(dustParticles.scaledBy(0.8), body.position, upDirection, 70);
    for (const Projectile& shot :
         std::span{state.projectiles}.last(std::min(state.projectiles.size(), maxProjectileTrails)))
        if (const ShotLook look = chooseShotLook(shot.definition(simulation.movesets()));
            shot.position != shot.previousPosition && (look == ShotLook::Bolt || look == ShotLook::Wave))
            pool_.emit(emberParticles, shot.previousPosition);
    const auto charges = [](const Enemy& enemy) {
        return enemy.abilityState.cast && enemy.abilityState.cast->isCharging() && enemy.body.grounded();
    };
    for (const Enemy* const enemy : nearestChargingEnemies_.pick(state, controlledActorPosition(state), charges))
        pool_.emit(dustParticles, enemy->body.position, mirrorByFacing({-1, 0.5}, enemy->facing), 25);
}

} // namespace ledgehound
