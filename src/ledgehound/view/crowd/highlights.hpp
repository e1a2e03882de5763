#pragma once

#include <ledgehound/events/event.hpp>
#include <ledgehound/sim/state.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace ledgehound {

/// Where it happened, or else where its actor is.
Vec2 placeOf(const Event& event, const State& state);

/// The events of a tick that get sparks, debris and sound. Five hundred of a kind would show no more than a few do.
class Highlights {
public:
    static constexpr std::size_t mostOfAKind = 8;

    /// The nearest of each kind, and all that the player does but pick up, in their order. Valid until the next call.
    std::span<const Event> of(const State& state, std::span<const Event> events);

private:
    struct Candidate {
        std::size_t kind = 0;
        double apart = 0;
        std::size_t index = 0;
    };

    std::vector<Candidate> candidates_;
    std::vector<std::size_t> chosen_;
    std::vector<Event> events_;
};

} // namespace ledgehound
