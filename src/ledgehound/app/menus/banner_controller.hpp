#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/hud/menu_renderer.hpp>

namespace ledgehound {

/// Shows a death or victory banner for a few seconds of simulation time, without pausing the game.
class BannerController {
public:
    /// Call after each tick. Returns the name of a sound to play, if any.
    std::string_view observe(const Simulation& simulation, std::span<const Event> events);
    std::optional<Banner> banner(Tick now) const;
    /// Whether the victory banner ends with this tick.
    bool victoryBannerEndsAt(Tick now) const { return isVictoryBanner_ && now == endTick_; }

private:
    void show(Banner banner, Tick now, double seconds);

    Banner banner_;
    Tick startTick_ = 0;
    Tick endTick_ = 0;
    bool isVictoryBanner_ = false;
};

} // namespace ledgehound
