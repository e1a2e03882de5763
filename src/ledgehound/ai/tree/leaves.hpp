#pragma once

#include <ledgehound/ai/tree/blackboard.hpp>

/// The conditions and the actions. leaves.cpp declares them as one table.
namespace ledgehound {

/// One leaf of one enemy's tree, in one tick.
struct Job {
    const Brain& brain;
    TreeRun& run;
    const PlanStep& step;
    TaskMemory& memory;

    Blackboard board() const { return {brain, run}; }
};

struct Leaf {
    Task task;
    /// Changes nothing. If it does not hold, the leaf fails without disturbing whatever is running.
    bool (*possible)(const Job&);
    void (*start)(const Job&);
    Outcome (*tick)(const Job&);
    /// Called once after a start: when it has succeeded, has failed, or is aborted.
    void (*cleanUp)(const Job&);
};

const Leaf& leafOf(Task task);

} // namespace ledgehound
