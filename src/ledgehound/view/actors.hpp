#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/figures.hpp>

namespace ledgehound {

/// Draws the player, the enemies and their shots, with all that tells what they are about to do.
class Actors {
public:
    void draw(const Screen& screen, const Simulation& simulation, double blend);

private:
    void drawEnemy(const Screen& screen, const Simulation& simulation, const Enemy& enemy, double blend);
    void drawPlayer(const Screen& screen, const Simulation& simulation, double blend);
    void drawShot(const Screen& screen, const Projectile& shot, double blend);

    Figures figures_;
    Album<char> marks_{4};
    Album<double> shots_{32};
};

/// Marks what the enemies that are winding up will hit. It goes behind the terrain and the actors.
void drawWarnings(const Screen& screen, const Simulation& simulation, double blend);

} // namespace ledgehound
