#pragma once

#include <ledgehound/events/event.hpp>
#include <ledgehound/sim/state.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace ledgehound {

/// The event's position, or its actor's position if it has none.
Vec2 eventPosition(const Event& event, const State& state);

/// Selects the events of a tick that get particles, debris and sound. Hundreds would look the same as a few.
class EventCuller {
public:
    static constexpr std::size_t maxEventsPerType = 8;

    /// Keeps the nearest events of each type, and all the player's events except pickups, in their original order.
    /// The result is valid until the next call.
    std::span<const Event> cull(const State& state, std::span<const Event> events);

private:
    struct Candidate {
        std::size_t eventTypeIndex = 0;
        double distanceToPlayer = 0;
        std::size_t index = 0;
    };

    std::vector<Candidate> candidates_;
    std::vector<std::size_t> keptIndices_;
    std::vector<Event> events_;
};

} // namespace ledgehound
