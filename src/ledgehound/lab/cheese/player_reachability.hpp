#pragma once

#include <ledgehound/lab/cheese/input_macros.hpp>
#include <ledgehound/lab/lab_types.hpp>

namespace ledgehound {

/// A place at which the player has come to rest, unharmed.
struct ReachabilityNode {
    Vec2 at;
    StandingPlaceKey standingPlaceKey;
    /// How it was first reached: from that node, after this wait, by this macro.
    std::size_t parent = 0;
    Tick waitTicks = 0;
    InputMacro macro;
    /// From here the player can reach the start, an exit, or something that respawns it.
    bool canEscape = false;
};

/// Everywhere that the player can get to in an empty room, found by trying its buttons on the simulation.
struct PlayerReachability {
    static constexpr std::size_t maxNodes = 8000;

    /// The first is the start.
    std::vector<ReachabilityNode> nodes;
    /// Groups of nodes that are joined by walking (left to right) or by climbing (upwards).
    std::vector<std::vector<std::size_t>> walkOrClimbNodeGroups;
    /// False if the search stopped at its limit.
    bool searchCompleted = true;

    /// Presses the buttons that lead to a node, in a run that has just begun.
    void walkPlayerTo(RecordedSimulation& run, std::size_t node) const;
};

/// Advances the job by `steps` in all.
PlayerReachability explorePlayerReachability(const Content& content, const Setup& setup, LabJob& job,
                                             std::size_t steps);

} // namespace ledgehound
