#pragma once

#include <ledgehound/defs/tree/compiled_tree.hpp>
#include <ledgehound/editor/selection.hpp>
#include <ledgehound/sim/simulation.hpp>

namespace ledgehound {

/// A node's kind and its main value: "wait 0.2".
std::string formatNodeSummary(TreeNodeDef def);
/// The name that its file gives it, if any.
std::string_view customNodeName(const TreeNodeDef& def);
/// The tree that the step is written in.
TunableOwner findOwningTree(const CompiledTree& plan, std::size_t index, const Data& data);

void drawBlackboard(const CompiledTree& plan, std::span<const Vec2> values);

/// The enemy's tree as an outline with the running path lit, and its blackboard beside it. A click on a node tunes
/// the tree that it comes from.
void drawBehaviorTreeOutline(const Simulation& simulation, const Enemy& enemy, EditorSelection& selection);

} // namespace ledgehound
