#pragma once

#include <ledgehound/lab/cheesing/stunts.hpp>
#include <ledgehound/lab/study.hpp>

namespace ledgehound {

/// A place at which the player has come to rest, unharmed.
struct Foothold {
    Vec2 at;
    StandingCell cell;
    /// How it first got here: from that foothold, after this wait, by this stunt.
    std::size_t parent = 0;
    Tick wait = 0;
    Stunt stunt;
    /// From here it can get back to the start, to an exit, or to something that puts it back.
    bool free = false;
};

/// Everywhere that the player can get to in an empty room, found by trying its buttons on the simulation.
struct Roaming {
    static constexpr std::size_t mostFootholds = 8000;

    /// The first is the start.
    std::vector<Foothold> footholds;
    /// The footholds that a walk joins, from left to right, and those that a climb joins, upwards.
    std::vector<std::vector<std::size_t>> stretches;
    /// False if the search stopped at its limit.
    bool complete = true;

    /// Presses the buttons that lead to a foothold, in a run that has just begun.
    void lead(TapedRun& run, std::size_t foothold) const;
};

/// Advances the job by `steps` in all.
Roaming roam(const Content& content, const Setup& setup, LabJob& job, std::size_t steps);

} // namespace ledgehound
