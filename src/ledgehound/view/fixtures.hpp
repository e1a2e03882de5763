#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/album.hpp>

namespace ledgehound {

/// A room's doors, their levers and its teleports.
class Fixtures {
public:
    /// Doors are next shown where they are, and do not slide there.
    void forget() { shut_.clear(); }
    /// Slides the doors on by `seconds` of real time, so that one worked while the game is paused still moves.
    void slide(const Simulation& simulation, double seconds);
    void draw(const Screen& screen, const Simulation& simulation);

private:
    void drawPortal(const Screen& screen, Vec2 feet, bool entrance, Tick now);

    /// For each door, how much of its doorway it fills.
    std::vector<double> shut_;
    Album<std::tuple<double, double, double>> doors_{256};
    Album<double> levers_{64};
    Album<bool> portals_{2};
};

/// What the interact key would do, over each lever that the player can reach.
std::vector<Sign> leverPrompts(const Simulation& simulation);

} // namespace ledgehound
