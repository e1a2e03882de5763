#pragma once

#include <ledgehound/defs/tree_plan.hpp>
#include <ledgehound/overlay/focus.hpp>
#include <ledgehound/sim/simulation.hpp>

namespace ledgehound {

/// A node's kind and its main value: "wait 0.2".
std::string summaryOf(TaskDef def);
/// The name that its file gives it, if any.
std::string_view givenNameOf(const TaskDef& def);
/// The tree that the step is written in.
Owner ownerOf(const TreePlan& plan, std::size_t index, const Data& data);

void drawBlackboard(const TreePlan& plan, std::span<const Vec2> values);

/// The enemy's tree as an outline with the running path lit, and its blackboard beside it. A click on a node tunes
/// the tree that it comes from.
void drawTree(const Simulation& simulation, const Enemy& enemy, Focus& focus);

} // namespace ledgehound
