#pragma once

#include <ledgehound/ai/ai_context.hpp>
#include <ledgehound/ai/tree/tree_instance.hpp>
#include <ledgehound/defs/tree/compiled_tree.hpp>

namespace ledgehound {

/// A running tree's variables. Every value is a Vec2: a number is its x, and a flag an x of 0 or 1.
/// The built-in ones are worked out when they are read, so they are never stale.
struct Blackboard {
    const AiContext& ai;
    TreeInstance& instance;

    Vec2 read(VariableId variable) const;
    void write(VariableId variable, Vec2 value) const;

    /// The node's seconds, radius or fraction.
    double resolveNumericArgument(const CompiledTreeNode& node) const;
    /// The node's point with its offset applied, but never through a wall.
    Vec2 resolvePointArgument(const CompiledTreeNode& node) const;
    /// The same, brought to where this enemy can stand or hover.
    Vec2 resolveStandingPoint(const CompiledTreeNode& node) const;
    /// Whether the node's point is the player itself.
    bool nodeTargetsPlayer(const CompiledTreeNode& node) const;
    /// The node's point with its offset applied. If the point is the player, its centre instead of its feet.
    Vec2 resolveShotAim(const CompiledTreeNode& node) const;
};

Vec2 literalToVec2(const BlackboardValue& literal);

} // namespace ledgehound
