#include <ledgehound/physics/moving_platform.hpp>

namespace ledgehound {

MovingPlatform::MovingPlatform(const PlatformDef& def, PlatformId id)
    : id_(id), width_(def.width), bounds_{def.stops.front(), def.stops.front()} {
    std::vector<Vec2> round = def.stops;
    if (round.size() > 2) round.insert(round.end(), def.stops.rbegin() + 1, def.stops.rend() - 1);
    // However many and far apart its stops are, a cycle must fit in a Tick, with room to add to it.
    constexpr double longestRound = 1e7;
    const double longestPart = longestRound / 2 / static_cast<double>(round.size());
    const auto ticksFor = [&](double seconds) { return secondsToTicks(std::min(seconds, longestPart)); };
    for (std::size_t index = 0; index < round.size(); ++index) {
        const Tick departureTick = period_ + ticksFor(def.wait);
        stops_.push_back({round[index], period_, departureTick});
        period_ = departureTick +
                  std::max(1, ticksFor(distance(round[index], round[(index + 1) % round.size()]) / def.speed));
        bounds_ = bounds_.expandedToInclude(round[index]);
    }
    bounds_ = bounds_.expanded({width_ / 2, 0});
}

std::size_t MovingPlatform::stopIndexAt(Tick tick) const {
    const auto stop = std::ranges::lower_bound(stops_, tickInCycle(tick), {}, &Stop::departureTick);
    return stop == stops_.end() ? 0 : static_cast<std::size_t>(stop - stops_.begin());
}

bool MovingPlatform::isWaitingAt(Tick tick) const {
    const Stop& stop = stops_[stopIndexAt(tick)];
    return stop.arrivalTick <= tickInCycle(tick) && tickInCycle(tick) <= stop.departureTick;
}

Vec2 MovingPlatform::positionAt(Tick tick) const {
    const std::size_t index = stopIndexAt(tick);
    const Stop& next = stops_[index];
    if (isWaitingAt(tick)) return next.at;
    const Stop& last = stops_[(index + stops_.size() - 1) % stops_.size()];
    const Tick arrivalTick = index == 0 ? period_ : next.arrivalTick;
    return lerp(last.at, next.at,
                static_cast<double>(tickInCycle(tick) - last.departureTick) / (arrivalTick - last.departureTick));
}

Edge MovingPlatform::edgeAt(Tick tick) const {
    const Vec2 middle = positionAt(tick);
    const Vec2 half{width_ / 2, 0};
    Edge top = Edge::between(middle + half, middle - half, TerrainMaterial::OneWay);
    top.platform = id_;
    return top;
}

} // namespace ledgehound
