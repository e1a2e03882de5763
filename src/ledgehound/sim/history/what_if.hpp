#pragma once

#include <ledgehound/sim/history.hpp>

/// The next seconds twice over: as they were recorded, and as they would go after an edit.
namespace ledgehound {

/// How some seconds went.
struct RunTrace {
    /// The middle of one actor's body, from the first tick that it was alive in to the last.
    struct Trail {
        ActorId actor;
        Tick first = 0;
        Vec2 size;
        std::vector<Vec2> points;
    };
    struct Hit {
        Tick tick = 0;
        ActorId victim;
        Vec2 at;
        double amount = 0;

        bool operator==(const Hit&) const = default;
    };
    /// From a wind-up's start. The parts that it did not come to in time are at `RunTrace::end`.
    struct Attack {
        ActorId actor;
        std::string ability;
        Tick windup = 0;
        Tick active = 0;
        Tick recovery = 0;
        Tick end = 0;
    };

    Tick end = 0;
    /// In the order of their actors.
    std::vector<Trail> trails;
    std::vector<Hit> hits;
    std::vector<Attack> attacks;

    /// Null if that actor took no part.
    const Trail* findTrail(ActorId actor) const;
};

struct WhatIfComparison {
    RunTrace original;
    RunTrace edited;
};

/// Both run from the history's present tick, with the recorded input and commands; past their end nothing is pressed.
WhatIfComparison simulateWhatIf(const History& history, const Content& edited, Tick ticks);

/// A recorded command as it is said to a run on other data. Nothing for an edit, or if what it names is gone.
std::optional<Command> remapRecordedCommand(const RecordedCommand& recordedCommand, const Recording& recording,
                                            const Data& data);

} // namespace ledgehound
