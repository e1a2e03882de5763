#pragma once

#include <ledgehound/ai/enemy.hpp>
#include <ledgehound/ai/kind.hpp>

#include <vector>

/// The state machine as data, for whatever draws it.
namespace ledgehound {

/// One row of the table of transitions, with its destination worked out for one kind.
struct Arrow {
    StateSet from;
    StateId to{};
    Reason reason{};
    /// A blow or death forces it, whatever the enemy is doing.
    bool forced = false;

    bool operator==(const Arrow&) const = default;
};

/// The part of the machine that one kind can reach.
struct Chart {
    StateSet states;
    std::vector<Arrow> arrows;
};

/// The whole table, in its order.
std::vector<Arrow> arrowsOf(const Kind& kind);

/// It leaves out what only a live edit can cause.
Chart chartOf(const Kind& kind, const Data& data);

} // namespace ledgehound
