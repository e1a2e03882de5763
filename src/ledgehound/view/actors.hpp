#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/badges.hpp>
#include <ledgehound/view/crowd/billing.hpp>
#include <ledgehound/view/crowd/collage.hpp>
#include <ledgehound/view/figures.hpp>
#include <ledgehound/view/shots.hpp>
#include <ledgehound/view/sprites/animator.hpp>
#include <ledgehound/view/sprites/sprites.hpp>

namespace ledgehound {

/// Draws the player, the enemies and their shots, with all that tells what they are about to do.
class Actors {
public:
    /// Until it is given `assets`, which must outlive it, everybody is drawn as a shape.
    void dress(Assets* assets, Comfort comfort = {});
    /// Reads the sheets again.
    void reload();

    /// Call after each tick, with that tick's events. Gives the events of the frames that began in it, of the actors
    /// near the player. They are valid until the next call.
    std::span<const AnimationEvent> observe(const Simulation& simulation, std::span<const Event> events) {
        return animator_.observe(simulation, events, wardrobe_);
    }
    /// Forgets the run so far.
    void restart() { animator_ = {}; }

    /// The crowd, and then the rest.
    void draw(const Screen& screen, const Simulation& simulation, double blend);
    /// Where a kind is too many to draw each in full, draws their bodies as one picture.
    void drawCrowd(const Screen& screen, const Simulation& simulation, double blend);
    /// All whom the last `drawCrowd` left, which must have been of the same state.
    void drawLeads(const Screen& screen, const Simulation& simulation, double blend);

private:
    /// One actor at one moment, for a sheet and for a shape.
    struct Likeness {
        Costume costume;
        Acting acting;
        double clock = 0;
        Figure figure;
        Color wash{.alpha = 0};
    };

    template <class Actor>
    Likeness likenessOf(const Simulation& simulation, const Actor& actor, ActorId id, KindId kind, Figure figure);
    Likeness likenessOf(const Simulation& simulation, const Enemy& enemy, const Stance& stance);
    void drawExtra(const Screen& screen, const Simulation& simulation, const Enemy& enemy, double blend);
    void drawBody(const Screen& screen, const Likeness& likeness, Vec2 feet, double opacity = 1);
    void drawCorpse(const Screen& screen, const Simulation& simulation, const Likeness& likeness, Vec2 feet);
    void drawEmerging(const Screen& screen, const Likeness& likeness, Vec2 feet);
    void drawEnemy(const Screen& screen, const Simulation& simulation, const Enemy& enemy, double blend);
    void drawPlayer(const Screen& screen, const Simulation& simulation, double blend);

    Assets* assets_ = nullptr;
    Comfort comfort_;
    Wardrobe wardrobe_;
    Animator animator_;
    Sprites sprites_;
    Figures figures_;
    Billing billing_;
    Collage crowd_;
    Badges badges_;
    ShotPainter shots_;
};

/// Marks what the enemies that are winding up will hit. It goes behind the actors. Of very many, it marks the nearest.
void drawWarnings(const Screen& screen, const Simulation& simulation, double blend);

} // namespace ledgehound
