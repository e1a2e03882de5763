#pragma once

#include <ledgehound/ai/brain.hpp>
#include <ledgehound/ai/tree/run.hpp>
#include <ledgehound/defs/tree_plan.hpp>

namespace ledgehound {

/// A running tree's variables. Every value is a Vec2: a number is its x, and a flag an x of 0 or 1.
/// The built-in ones are worked out when they are read, so they are never stale.
struct Blackboard {
    const Brain& brain;
    TreeRun& run;

    Vec2 read(VariableId variable) const;
    void write(VariableId variable, Vec2 value) const;

    /// The step's seconds, radius or share.
    double amountOf(const PlanStep& step) const;
    /// The point that the step names, moved as it says, but never through a wall.
    Vec2 placeOf(const PlanStep& step) const;
    /// The same, brought to where this enemy can stand or hover.
    Vec2 footingOf(const PlanStep& step) const;
    /// Whether the step's place is the player itself.
    bool placeIsPlayer(const PlanStep& step) const;
    /// The point that the step names, moved as it says. If that is the player itself, its centre instead of its feet.
    Vec2 shotAimOf(const PlanStep& step) const;
};

Vec2 valueOf(const Literal& literal);

} // namespace ledgehound
