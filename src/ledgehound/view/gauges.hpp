#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/captions.hpp>

namespace ledgehound {

/// The top left corner of the HUD: the player's hearts, its purse, and what is acting on it.
class Gauges {
public:
    /// `elapsed` is the time since the last call, or nothing if the run has jumped.
    void draw(const Screen& screen, Captions& captions, const Simulation& simulation, std::optional<double> elapsed);
    void setComfort(Comfort comfort) { comfort_ = comfort; }

private:
    void drawHealth(const Screen& screen, Captions& captions, const Simulation& simulation);
    void drawPurse(const Screen& screen, Captions& captions, const Fortune& fortune);
    void drawTimers(const Screen& screen, Captions& captions, const Simulation& simulation);

    Comfort comfort_;
    /// They run after the real ones.
    double coins_ = 0;
    double points_ = 0;
    double hp_ = 0;
    double hpBeforeLoss_ = 0;
    Tick lostAt_ = longAgo;
    /// When the invulnerability that an item gave began and ends.
    Tick wardedAt_ = longAgo;
    Tick wardedUntil_ = longAgo;
    /// By quarters filled and pixels across.
    Album<std::pair<int, int>> hearts_{64};
    Album<int> coin_{8};
};

} // namespace ledgehound
