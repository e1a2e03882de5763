#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/actors/pose.hpp>

#include <optional>
#include <variant>

/// Animations requested by behaviour trees and boss fights.
namespace ledgehound {

/// A telegraph's wind-up, or an animation. The start of a phase is a roar.
using BehaviorTreeAnimation = std::variant<TelegraphState, AnimRequest>;

/// The active request, if any. Both placeholders and sheets use it.
std::optional<BehaviorTreeAnimation> findBehaviorTreeAnimation(const Simulation& simulation, const Enemy& enemy);

/// The pose that the tree requests, for an enemy that is not hurt, staggered or attacking.
std::optional<PlaceholderPose> findBehaviorTreePose(const Simulation& simulation, const Enemy& enemy);

} // namespace ledgehound
