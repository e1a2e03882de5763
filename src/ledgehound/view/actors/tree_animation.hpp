#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/actors/pose.hpp>

#include <optional>

/// Animations requested by behaviour trees and boss fights.
namespace ledgehound {

/// The pose that the tree requests, for an enemy that is not hurt, staggered or attacking.
std::optional<PlaceholderPose> findBehaviorTreePose(const Simulation& simulation, const Enemy& enemy);

} // namespace ledgehound
