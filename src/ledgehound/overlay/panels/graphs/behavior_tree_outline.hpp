#pragma once

#include <ledgehound/defs/tree/compiled_tree.hpp>
#include <ledgehound/editor/selection.hpp>
#include <ledgehound/sim/simulation.hpp>

namespace ledgehound {

/// A node's kind and its main value: "wait 0.2".
std::string formatNodeSummary(TreeNodeDef def);
/// The name that its file gives it, if any.
std::string_view customNodeName(const TreeNodeDef& def);
/// Null if it runs none.
const CompiledTree* findRunningTree(const Simulation& simulation, const Enemy& enemy);
/// The tree whose file defines the node.
std::string_view findDefiningTreeId(const CompiledTree& tree, std::size_t index);
/// Selects the node in that tree.
void selectTreeNode(const CompiledTree& tree, std::size_t index, EditorSelection& selection);

void drawBlackboard(const CompiledTree& tree, std::span<const Vec2> values);

/// The enemy's tree as an outline with the running path highlighted, and its blackboard. Clicking a node selects it.
void drawBehaviorTreeOutline(const Simulation& simulation, const Enemy& enemy, EditorSelection& selection);

} // namespace ledgehound
