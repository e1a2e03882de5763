#pragma once

#include <ledgehound/nav/reach.hpp>

namespace ledgehound {

/// One enemy, as navigation sees it during one tick.
struct Traveller {
    Agent& agent;
    Body& body;
    const Profile& profile;
    const Reaches& reaches;
    Locomotion locomotion;
    Reporter report;
    /// The upward speed that a flyer adds in this tick, where that does no harm.
    double bob = 0;

    Tick now() const { return report.tick; }
    /// Reports a failure once, when it begins.
    void setPathFailed(bool failed) const {
        if (failed && !agent.pathFailed) report(PathFailed{});
        agent.pathFailed = failed;
    }
};

} // namespace ledgehound
