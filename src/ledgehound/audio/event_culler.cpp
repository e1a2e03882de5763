#include <ledgehound/audio/event_culler.hpp>
#include <ledgehound/audio/nearest_enemies.hpp>

#include <algorithm>
#include <tuple>
#include <variant>

namespace ledgehound {

Vec2 eventPosition(const Event& event, const State& state) {
    const auto place = [&](const auto& what) -> Vec2 {
        if constexpr (requires { what.at; }) {
            return what.at;
        } else {
            const Enemy* const enemy = state.find(event.actor);
            return enemy ? enemy->body.position : controlledActorPosition(state);
        }
    };
    return std::visit(place, event.payload);
}

std::span<const Event> EventCuller::cull(const State& state, std::span<const Event> events) {
    if (events.size() <= maxEventsPerType) return events;
    const Vec2 centre = controlledActorPosition(state);
    candidates_.clear();
    keptIndices_.clear();
    for (std::size_t index = 0; index < events.size(); ++index)
        if (const Event& event = events[index]; event.actor == playerId && !event.as<LootPickedUp>())
            keptIndices_.push_back(index);
        else
            candidates_.push_back({event.payload.index(), distance(eventPosition(event, state), centre), index});

    std::ranges::sort(candidates_, {}, [](const Candidate& one) {
        return std::tuple{one.eventTypeIndex, one.distanceToPlayer, one.index};
    });
    for (std::size_t rank = 0; rank < candidates_.size(); ++rank)
        if (rank < maxEventsPerType ||
            candidates_[rank - maxEventsPerType].eventTypeIndex != candidates_[rank].eventTypeIndex)
            keptIndices_.push_back(candidates_[rank].index);

    std::ranges::sort(keptIndices_);
    events_.clear();
    for (const std::size_t index : keptIndices_) events_.push_back(events[index]);
    return events_;
}

} // namespace ledgehound
