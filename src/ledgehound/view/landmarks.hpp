#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/crowd/nearest.hpp>
#include <ledgehound/view/figures.hpp>

namespace ledgehound {

/// Draws what a journey adds to a room: exits, checkpoints, the shade, loot, and enemies that are not yet awake.
class Landmarks {
public:
    /// Exits and checkpoints. They go behind the terrain.
    void drawBehind(const Screen& screen, const Simulation& simulation);
    /// The shade, pickups, mounds and the marks of sleepers.
    void draw(const Screen& screen, const Simulation& simulation, double blend);

private:
    enum class Mark : std::uint8_t { Exit, Lantern, LitLantern, Mound, Snore, Halo, Coin };

    void stamp(const Screen& screen, Mark mark, Vec2 at, double opacity = 1);
    void drawShade(const Screen& screen, const State& state);
    void drawPickup(const Screen& screen, const Simulation& simulation, const Pickup& pickup, double blend);

    Album<Mark> marks_{8};
    Album<std::tuple<int, int, int, bool>> items_{32};
    Figures figures_;
    NearestEnemies sleepers_{64};
};

/// A coin of this radius around the origin.
void paintCoin(Canvas& canvas, double radius);

} // namespace ledgehound
