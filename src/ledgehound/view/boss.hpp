#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/boss_bar.hpp>
#include <ledgehound/view/portents.hpp>
#include <ledgehound/view/pose.hpp>

/// What trees and boss fights show.
namespace ledgehound {

/// The pose that a telegraph, an animation or the start of a phase gives an enemy, if any does.
std::optional<Pose> actedPoseOf(const Simulation& simulation, const Enemy& enemy);

} // namespace ledgehound
