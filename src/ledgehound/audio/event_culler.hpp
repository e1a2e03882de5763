#pragma once

#include <ledgehound/events/event.hpp>
#include <ledgehound/sim/state.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace ledgehound {

/// Where it happened, or else where its actor is.
Vec2 eventPosition(const Event& event, const State& state);

/// The events of a tick that get sparks, debris and sound. Five hundred of a kind would show no more than a few do.
class EventCuller {
public:
    static constexpr std::size_t maxPerEventType = 8;

    /// The nearest of each kind, and all that the player does but pick up, in their order. Valid until the next call.
    std::span<const Event> cull(const State& state, std::span<const Event> events);

private:
    struct Candidate {
        std::size_t kind = 0;
        double distanceToPlayer = 0;
        std::size_t index = 0;
    };

    std::vector<Candidate> candidates_;
    std::vector<std::size_t> keptIndices_;
    std::vector<Event> events_;
};

} // namespace ledgehound
