#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/captions.hpp>

namespace ledgehound {

/// The health of the boss that is being fought, with a notch where each phase begins.
class BossBar {
public:
    void draw(const Screen& screen, const Simulation& simulation, Comfort comfort = {});

private:
    /// The share of its health that the boss had before the last few blows. It drains once they stop.
    double trail_ = 0;
    Tick drawnAt_ = 0;
    Captions captions_;
    /// By the bar's width and height.
    Album<std::pair<double, double>> frame_{1};
};

} // namespace ledgehound
