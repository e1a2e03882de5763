#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/crowd/nearest.hpp>
#include <ledgehound/view/particles.hpp>
#include <ledgehound/view/presentation.hpp>

namespace ledgehound {

/// The sparks of hits and the dust of jumps. They run on the game's ticks, so they pause and slow down with it.
class Sparks {
public:
    void observe(const Event& event);
    void observe(const AnimationEvent& event);
    /// All of a tick's events, and what only the state tells: a victim's colour, a skid, the trail of a shot.
    void observe(const Simulation& simulation, std::span<const Event> events);
    void step() { pool_.step(); }
    void draw(const Screen& screen, double blend) const { pool_.draw(screen, blend); }
    std::size_t size() const { return pool_.size(); }

private:
    /// Lets a few through at once, and then one now and then. More would heap up into a blot that hides the player.
    struct Ration {
        static constexpr double most = 4;
        double left = most;

        void refill();
        bool take();
    };

    void strike(const Damaged& damaged, bool onPlayer);
    void burst(Vec2 at, double height, Color color);
    void explode(const ShotEnded& ended);
    void move(const Moved& moved);
    void raiseDust(Vec2 feet, double scale);
    void trail(const State& state);

    ParticlePool pool_;
    Ration blows_;
    Ration deaths_;
    NearestEnemies chargers_{8};
};

} // namespace ledgehound
