#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/actors/pose.hpp>

#include <optional>
#include <variant>

/// What trees and boss fights have an enemy act out.
namespace ledgehound {

/// A telegraph's wind-up, or an animation. The start of a phase is a roar.
using TreeDrivenAnimation = std::variant<TelegraphState, AnimRequest>;

/// The one that shows now, if any does. Shapes and sheets both go by it.
std::optional<TreeDrivenAnimation> findTreeDrivenAnimation(const Simulation& simulation, const Enemy& enemy);

/// The pose that its directive gives an enemy that is neither reeling nor attacking.
std::optional<Pose> findTreeDrivenPose(const Simulation& simulation, const Enemy& enemy);

} // namespace ledgehound
