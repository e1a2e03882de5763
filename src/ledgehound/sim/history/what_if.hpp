#pragma once

#include <ledgehound/sim/history.hpp>

/// Compares the next seconds as they were recorded with how they would go after an edit.
namespace ledgehound {

/// The movement, hits and attacks of a few seconds of a run.
struct RunTrace {
    /// The middle of one actor's body, from the first tick that it was alive in to the last.
    struct ActorTrail {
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
    /// The tick at which each phase began. A phase that was not reached in time is at `RunTrace::end`.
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
    std::vector<ActorTrail> trails;
    std::vector<Hit> hits;
    std::vector<Attack> attacks;

    /// Null if that actor took no part.
    const ActorTrail* findTrail(ActorId actor) const;
};

struct WhatIfComparison {
    RunTrace original;
    RunTrace edited;
};

/// Both run from the history's present tick, with the recorded input and commands; past their end nothing is pressed.
WhatIfComparison simulateWhatIf(const History& history, const Content& edited, Tick ticks);

/// Translates a recorded command for a run on other data. Empty for a live edit, or if its enemy no longer exists.
std::optional<Command> remapRecordedCommand(const RecordedCommand& recordedCommand, const Recording& recording,
                                            const Data& data);

/// The same run on other data. Of its live edits, only those of the room are left.
Recording withOtherData(const Recording& recording, const Data& data);

} // namespace ledgehound
