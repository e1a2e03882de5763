#include <ledgehound/view/crowd/highlights.hpp>
#include <ledgehound/view/crowd/nearest.hpp>

#include <algorithm>
#include <tuple>
#include <variant>

namespace ledgehound {

Vec2 placeOf(const Event& event, const State& state) {
    const auto place = [&](const auto& what) -> Vec2 {
        if constexpr (requires { what.at; }) {
            return what.at;
        } else {
            const Enemy* const enemy = state.find(event.actor);
            return enemy ? enemy->body.position : centreOfAttention(state);
        }
    };
    return std::visit(place, event.what);
}

std::span<const Event> Highlights::of(const State& state, std::span<const Event> events) {
    if (events.size() <= mostOfAKind) return events;
    const Vec2 centre = centreOfAttention(state);
    candidates_.clear();
    chosen_.clear();
    for (std::size_t index = 0; index < events.size(); ++index)
        if (const Event& event = events[index]; event.actor == playerId && !event.as<PickedUp>())
            chosen_.push_back(index);
        else
            candidates_.push_back({event.what.index(), distance(placeOf(event, state), centre), index});

    std::ranges::sort(candidates_, {}, [](const Candidate& one) { return std::tuple{one.kind, one.apart, one.index}; });
    for (std::size_t rank = 0; rank < candidates_.size(); ++rank)
        if (rank < mostOfAKind || candidates_[rank - mostOfAKind].kind != candidates_[rank].kind)
            chosen_.push_back(candidates_[rank].index);

    std::ranges::sort(chosen_);
    events_.clear();
    for (const std::size_t index : chosen_) events_.push_back(events[index]);
    return events_;
}

} // namespace ledgehound
