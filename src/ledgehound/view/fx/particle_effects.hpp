#pragma once

#include <ledgehound/audio/animation_event.hpp>
#include <ledgehound/audio/nearest_enemies.hpp>
#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/fx/particle_pool.hpp>

namespace ledgehound {

/// Hit sparks and movement dust. They advance with the game's ticks, so they pause and slow down with it.
class ParticleEffects {
public:
    void observe(const Event& event);
    void observe(const AnimationEvent& event);
    /// Emits particles for a tick's events. It reads the state for victims' colours, skids and projectile trails.
    void observe(const Simulation& simulation, std::span<const Event> events);
    void step() { pool_.step(); }
    void draw(const DrawContext& screen, double blend) const { pool_.draw(screen, blend); }
    std::size_t size() const { return pool_.size(); }

private:
    /// A rate limiter that allows a small burst. Too many particles would hide the player.
    struct RateLimiter {
        static constexpr double maxTokens = 4;
        double tokens = maxTokens;

        void refill();
        bool tryTake();
    };

    void emitHitParticles(const ActorDamaged& damaged, bool onPlayer);
    void emitDeathParticles(Vec2 at, double height, Color color);
    void emitExplosion(const ProjectileEnded& ended);
    void emitMovementParticles(const PlayerMoveEvent& moved);
    void emitDust(Vec2 feet, double scale);
    void emitTrailParticles(const Simulation& simulation);

    ParticlePool pool_;
    RateLimiter hitParticleLimiter_;
    RateLimiter deathParticleLimiter_;
    NearestEnemySelector nearestChargingEnemies_{8};
};

} // namespace ledgehound
