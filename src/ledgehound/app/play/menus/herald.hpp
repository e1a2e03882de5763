#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/menu_painter.hpp>

namespace ledgehound {

/// Proclaims a death or a victory for a few seconds of the run's own time, and holds nothing up.
class Herald {
public:
    /// Call after each tick. Returns the name of a sound to play, if any.
    std::string_view observe(const Simulation& simulation, std::span<const Event> events);
    std::optional<Proclamation> proclamation(Tick now) const;
    /// Whether a victory's proclamation ends with this tick.
    bool victoryEnds(Tick now) const { return won_ && now == until_; }

private:
    Proclamation words_;
    Tick from_ = 0;
    Tick until_ = 0;
    bool won_ = false;
};

} // namespace ledgehound
