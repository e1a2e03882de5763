#include <ledgehound/physics/platform.hpp>

namespace ledgehound {

Platform::Platform(const PlatformDef& def, PlatformId id)
    : id_(id), width_(def.width), bounds_{def.stops.front(), def.stops.front()} {
    std::vector<Vec2> round = def.stops;
    if (round.size() > 2) round.insert(round.end(), def.stops.rbegin() + 1, def.stops.rend() - 1);
    // However many and far apart its stops are, a round must fit in a Tick, with room to add to it.
    constexpr double longestRound = 1e7;
    const double longestPart = longestRound / 2 / static_cast<double>(round.size());
    const auto ticksFor = [&](double seconds) { return ticksIn(std::min(seconds, longestPart)); };
    for (std::size_t index = 0; index < round.size(); ++index) {
        const Tick leaves = period_ + ticksFor(def.wait);
        calls_.push_back({round[index], period_, leaves});
        period_ = leaves + std::max(1, ticksFor(distance(round[index], round[(index + 1) % round.size()]) / def.speed));
        bounds_ = bounds_.including(round[index]);
    }
    bounds_ = bounds_.grown({width_ / 2, 0});
}

std::size_t Platform::callAt(Tick tick) const {
    const auto call = std::ranges::lower_bound(calls_, phaseOf(tick), {}, &Call::leaves);
    return call == calls_.end() ? 0 : static_cast<std::size_t>(call - calls_.begin());
}

bool Platform::waitingAt(Tick tick) const {
    const Call& call = calls_[callAt(tick)];
    return call.arrives <= phaseOf(tick) && phaseOf(tick) <= call.leaves;
}

Vec2 Platform::positionAt(Tick tick) const {
    const std::size_t index = callAt(tick);
    const Call& next = calls_[index];
    if (waitingAt(tick)) return next.at;
    const Call& last = calls_[(index + calls_.size() - 1) % calls_.size()];
    const Tick arrives = index == 0 ? period_ : next.arrives;
    return lerp(last.at, next.at, static_cast<double>(phaseOf(tick) - last.leaves) / (arrives - last.leaves));
}

Edge Platform::edgeAt(Tick tick) const {
    const Vec2 middle = positionAt(tick);
    const Vec2 half{width_ / 2, 0};
    Edge top = Edge::between(middle + half, middle - half, Material::OneWay);
    top.platform = id_;
    return top;
}

} // namespace ledgehound
