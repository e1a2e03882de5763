#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/lettering.hpp>
#include <ledgehound/view/portents.hpp>
#include <ledgehound/view/pose.hpp>

/// What trees and boss fights show.
namespace ledgehound {

/// The pose that a telegraph, an animation or the start of a phase gives an enemy, if any does.
std::optional<Pose> actedPoseOf(const Simulation& simulation, const Enemy& enemy);

/// The health of the boss that is being fought, with a notch where each phase begins.
class BossBar {
public:
    void draw(const Screen& screen, const Simulation& simulation);

private:
    Lettering lettering_;
};

} // namespace ledgehound
