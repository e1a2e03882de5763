#include <ledgehound/nav/ground/fixed_links.hpp>
#include <ledgehound/nav/ground/link_builder.hpp>
#include <ledgehound/nav/query/route_existence.hpp>

#include <queue>

namespace ledgehound {
namespace {

/// No link without a wall gets farther sideways, on its way to a surface that lies `drop` below its take-off.
double findLongestFlight(const AgentParams& profile, double drop) {
    const MotorParams& motor = profile.motorParams;
    const double highest = std::max(profile.jumpHeight, profile.airJumpHeight);
    const double flights = profile.airJumps + (profile.dashTicks > 0 ? 2 : 1);
    const double fall = std::max(0.0, drop + flights * highest);
    const double seconds = std::sqrt(2 * highest / motor.gravity) +
                           std::sqrt(2 * fall / (motor.gravity * motor.fallGravityScale)) + fall / motor.maxFallSpeed;
    return flights * profile.speed * (seconds + 2 * secondsPerTick) + profile.dashSpeed * secondsIn(profile.dashTicks) +
           1;
}

/// Grows the surfaces that the start leads to, and those that lead to the goal, by one take-off span each in turn. If
/// there is no route, one of the two is usually small.
class TwoWayRouteSearch {
public:
    TwoWayRouteSearch(const Terrain& terrain, const SurfaceMap& map, const AgentParams& profile, SurfacePoint start,
                      SurfacePoint goal)
        : terrain_(terrain), map_(map), profile_(profile), goal_(goal.at), builder_(terrain, map, profile) {
        for (const NavLink& link : buildLadderRideAndTeleportLinks(terrain, map, profile)) addLink(link);
        markFromStart(start.surface);
        markToGoal(goal.surface);
    }

    bool run(const std::atomic<bool>& stop) {
        while (!isFound_ && !stop) {
            if (!bakeNearestSpan(forwardSpans_)) return false;
            // Wall jumps can come from any distance.
            if (!isFound_ && !profile_.usesWalls() && !bakeNearestSpan(backwardSpans_)) return false;
        }
        return isFound_;
    }

private:
    /// Spans by their indices, the nearest to the goal first.
    struct SpanQueue {
        // A total order: the indices differ.
        std::priority_queue<std::pair<double, std::size_t>> waiting;
        std::vector<bool> wasAdded;
    };

    void enqueueSpans(SpanQueue& queue, SurfaceId surface, FunctionRef<bool(const TakeOffSpan&)> isWanted) const {
        for (const TakeOffSpan& span : std::ranges::equal_range(spans_, surface, {}, &TakeOffSpan::surface)) {
            const auto index = static_cast<std::size_t>(&span - spans_.data());
            if (queue.wasAdded[index] || !isWanted(span)) continue;
            queue.wasAdded[index] = true;
            queue.waiting.emplace(-distance({span.xs.clamp(goal_.x), span.y}, goal_), index);
        }
    }

    /// False if none is left. A link back to the start's side is of no use.
    bool bakeNearestSpan(SpanQueue& queue) {
        for (; !queue.waiting.empty(); queue.waiting.pop()) {
            const std::size_t index = queue.waiting.top().second;
            if (isBaked_[index] || isToGoal_[spans_[index].surface.index()]) continue;
            isBaked_[index] = true;
            for (const NavLink& link : builder_.findFirstLinks(spans_[index], isFromStart_)) addLink(link);
            return true;
        }
        return false;
    }

    void addLink(const NavLink& link) {
        landings_[link.from.index()].push_back(link.to);
        takeOffs_[link.to.index()].push_back(link.from);
        if (isFromStart_[link.from.index()]) markFromStart(link.to);
        if (isToGoal_[link.to.index()]) markToGoal(link.from);
    }

    /// Marks `first` and all that it is joined to, and visits each that is new.
    void mark(SurfaceId first, std::vector<bool>& marks, const std::vector<std::vector<SurfaceId>>& joined,
              FunctionRef<void(SurfaceId)> visit) {
        for (std::vector open{first}; !open.empty();) {
            const SurfaceId surface = open.back();
            open.pop_back();
            if (marks[surface.index()]) continue;
            marks[surface.index()] = true;
            isFound_ |= isFromStart_[surface.index()] && isToGoal_[surface.index()];
            open.insert(open.end(), joined[surface.index()].begin(), joined[surface.index()].end());
            visit(surface);
        }
    }

    void markFromStart(SurfaceId first) {
        mark(first, isFromStart_, landings_,
             [&](SurfaceId surface) { enqueueSpans(forwardSpans_, surface, [](const TakeOffSpan&) { return true; }); });
    }

    void markToGoal(SurfaceId first) {
        mark(first, isToGoal_, takeOffs_, [&](SurfaceId surface) {
            const Box target = map_[surface].bounds();
            const double highestRise = profile_.jumpHeight + profile_.airJumps * profile_.airJumpHeight + 1;
            const auto takeOffXs = [&](double y) {
                return target.xs().expanded(findLongestFlight(profile_, y - target.min.y));
            };
            const double top = std::max(terrain_.size().y, target.max.y) + highestRise;
            const Range xs = takeOffXs(top);
            map_.forEachIn({{xs.min, target.min.y - highestRise}, {xs.max, top}}, [&](SurfaceId other) {
                enqueueSpans(backwardSpans_, other,
                             [&](const TakeOffSpan& span) { return !span.xs.intersection(takeOffXs(span.y)).empty(); });
            });
        });
    }

    const Terrain& terrain_;
    const SurfaceMap& map_;
    const AgentParams& profile_;
    Vec2 goal_;
    LinkBuilder builder_;
    /// In the order of their surfaces.
    std::vector<TakeOffSpan> spans_ = findTakeOffSpans(map_);
    std::vector<bool> isBaked_ = std::vector<bool>(spans_.size());
    SpanQueue forwardSpans_{{}, isBaked_};
    SpanQueue backwardSpans_ = forwardSpans_;
    /// All four are by surface.
    std::vector<bool> isFromStart_ = std::vector<bool>(map_.all().size());
    std::vector<bool> isToGoal_ = isFromStart_;
    std::vector<std::vector<SurfaceId>> landings_{map_.all().size()};
    std::vector<std::vector<SurfaceId>> takeOffs_{map_.all().size()};
    bool isFound_ = false;
};

} // namespace

bool hasGroundRoute(const Terrain& terrain, const AgentParams& profile, Vec2 from, Vec2 to,
                    const std::atomic<bool>& stop) {
    const SurfaceMap map{terrain, profile};
    const auto start = map.floorBelow(from);
    const auto goal = map.floorBelow(to);
    return start && goal && TwoWayRouteSearch{terrain, map, profile, *start, *goal}.run(stop);
}

} // namespace ledgehound
