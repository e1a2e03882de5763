#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/hud/menu_renderer.hpp>

namespace ledgehound {

/// Proclaims a death or a victory for a few seconds of the run's own time, and holds nothing up.
class BannerController {
public:
    /// Call after each tick. Returns the name of a sound to play, if any.
    std::string_view observe(const Simulation& simulation, std::span<const Event> events);
    std::optional<Banner> banner(Tick now) const;
    /// Whether a victory's proclamation ends with this tick.
    bool victoryBannerEndsAt(Tick now) const { return won_ && now == endTick_; }

private:
    Banner banner_;
    Tick startTick_ = 0;
    Tick endTick_ = 0;
    bool won_ = false;
};

} // namespace ledgehound
