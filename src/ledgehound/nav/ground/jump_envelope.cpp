#include <ledgehound/nav/ground/jump_envelope.hpp>

#include <limits>
#include <utility>

namespace ledgehound {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
/// An envelope this far below its take-off stops after hitting a few more surfaces. Deeper ones are reached from those.
/// Only a fall then goes on, straight down, to the deepest surface that it can.
constexpr double deepFallDistance = 8;
constexpr std::size_t maxDeepSurfaceHits = 3;
constexpr Tick maxAirTicks = 20 * ticksPerSecond;
constexpr Tick ladderSampleTicks = 4;

/// The xs of the part of a segment that lies between two heights.
Range xsBetween(Vec2 a, Vec2 b, Range heights) {
    if (a.y == b.y || a.x == b.x) return {std::min(a.x, b.x), std::max(a.x, b.x)};
    const auto xAt = [&](double y) { return a.x + (b.x - a.x) * std::clamp((y - a.y) / (b.y - a.y), 0.0, 1.0); };
    return Range{xAt(heights.min), xAt(heights.min)}.expandedToInclude(xAt(heights.max));
}

Range sidewaysStep(double speed) { return {-speed * secondsPerTick, speed * secondsPerTick}; }

Range sidewaysStep(const JumpLaunch& launch, Tick tick, const AgentParams& profile) {
    if (!launch.sidewaysSpeed) return sidewaysStep(profile.speed);
    const double change = profile.motorParams.acceleration * profile.motorParams.airControl * secondsIn(tick);
    return {moveToward(*launch.sidewaysSpeed, -profile.speed, change) * secondsPerTick,
            moveToward(*launch.sidewaysSpeed, profile.speed, change) * secondsPerTick};
}

void subtractRange(std::vector<Range>& ranges, Range gone) {
    for (std::size_t index = ranges.size(); index-- > 0;) {
        const Range range = ranges[index];
        if (range.intersection(gone).empty()) continue;
        const auto place = ranges.erase(ranges.begin() + static_cast<std::ptrdiff_t>(index));
        const auto right = range.max > gone.max ? ranges.insert(place, {gone.max, range.max}) : place;
        if (range.min < gone.min) ranges.insert(right, {range.min, gone.min});
    }
}

} // namespace

void JumpObstacleCache::resetAround(Vec2 point) {
    for (std::deque<Row>* const rows : {&rowsBelow_, &rowsAbove_})
        for (Row& row : *rows) row.cachedArea = Row{}.cachedArea;
    topRowY_ = point.y + profile_.jumpHeight + 1;
    dependencyBounds_ = {point, point};
}

const JumpObstacleCache::Row& JumpObstacleCache::fetchRowForArea(const Box& area) {
    addDependencyArea(area);
    constexpr double rowHeight = 2;
    const double depth = std::floor((topRowY_ - area.max.y) / rowHeight);
    std::deque<Row>& rows = depth < 0 ? rowsAbove_ : rowsBelow_;
    const auto index = static_cast<std::size_t>(depth < 0 ? -depth - 1 : depth);
    if (index >= rows.size()) rows.resize(index + 1);
    Row& row = rows[index];
    if (row.cachedArea.contains(area)) return row;

    constexpr double ahead = 4;
    const double top = topRowY_ - depth * rowHeight;
    const Box wanted =
        Box{{area.min.x - ahead, top - rowHeight - 0.5}, {area.max.x + ahead, top}}.expandedToInclude(area);
    row.cachedArea = row.cachedArea.xs().empty() ? wanted : row.cachedArea.expandedToInclude(wanted);
    const double half = profile_.size.x / 2 + hazardMargin;
    row.obstacles.clear();
    terrain_.appendEdgesInArea({row.cachedArea.min - Vec2{half, 0}, row.cachedArea.max + Vec2{half, profile_.size.y}},
                               row.obstacles);
    std::erase_if(row.obstacles,
                  [](const Edge& edge) { return !(wallMaterials | avoidedMaterials).has(edge.material); });
    std::ranges::stable_sort(row.obstacles, {}, [](const Edge& edge) { return edge.bounds.min.x; });
    row.surfaceSegments.clear();
    surfaceMap_.forEachIn(row.cachedArea, [&](SurfaceId id) {
        const Surface& surface = surfaceMap_[id];
        const Range xs = row.cachedArea.xs().expanded(contactEpsilon);
        auto to = std::ranges::lower_bound(surface.points.begin() + 1, surface.points.end(), xs.min, {}, &Vec2::x);
        for (; to != surface.points.end() && to[-1].x <= xs.max; ++to)
            if (Box::fromCorners(to[-1], *to).expanded(contactEpsilon).overlaps(row.cachedArea))
                row.surfaceSegments.push_back({id, surface.kind, to[-1], *to});
    });
    return row;
}

NavLink proposeTakeOff(const JumpLaunch& launch, const SteeringPlan& plan, const TakeOffSpan& span,
                       const SurfaceMap& map) {
    NavLink link;
    link.kind = launch.kind;
    link.start = link.takeOffPoint = {span.xs.clamp(plan.takeOffX), span.y};
    link.takeOffWindow = {map[span.surface].along(link.start), map[span.surface].along(link.start)};
    link.jumpSpeed = launch.speed;
    link.steeringKeyframes = plan.steeringKeyframes;
    link.originSurfaceKind = span.kind;
    link.from = span.surface;
    return link;
}

void JumpEnvelope::compute(const JumpLaunch& launch, JumpObstacleCache& obstacleCache,
                           std::optional<Range>& deepExploredXs) {
    launch_ = launch;
    reachableXs_.assign(1, launch.xs);
    advanceUntilLanded(obstacleCache, deepExploredXs);
}

void JumpEnvelope::computeAfter(const JumpEnvelope& earlier, Tick ticks, LinkKind kind, double speed,
                                JumpObstacleCache& obstacleCache, std::optional<Range>& deepExploredXs) {
    const auto last = static_cast<std::size_t>(ticks - 1);
    mergeIntoReachableXs(earlier.frontsOfTick(last));
    launch_ = {
        kind, {reachableXs_.front().min, reachableXs_.back().max}, earlier.heights_[last], speed, earlier.launch_.from};
    advanceUntilLanded(obstacleCache, deepExploredXs);
}

void JumpEnvelope::advanceUntilLanded(JumpObstacleCache& obstacleCache, std::optional<Range>& deepExploredXs) {
    const AgentParams& profile = obstacleCache.profile();
    frontIntervals_.clear();
    firstFrontIndexOfTick_.assign(1, 0);
    surfaceHits_.clear();
    wallHits_.clear();
    heights_.clear();
    ceilingHeight_.reset();

    const double lowest =
        std::max(-1.0, profile.maxDrop > 0 ? launch_.y - profile.maxDrop - contactEpsilon : -infinity);
    std::optional<std::size_t> shallowHitCount;
    std::optional<std::size_t> steeredHitCount;
    double y = launch_.y;
    double speed = launch_.speed;
    for (Tick tick = 0; tick < maxAirTicks && !reachableXs_.empty() && y >= lowest; ++tick) {
        if (!shallowHitCount && y <= launch_.y - deepFallDistance) {
            const Range xs{reachableXs_.front().min, reachableXs_.back().max};
            if (deepExploredXs && deepExploredXs->intersection(xs) == xs) break;
            deepExploredXs = deepExploredXs.value_or(xs).expandedToInclude(xs.min).expandedToInclude(xs.max);
            shallowHitCount = surfaceHits_.size();
        }
        if (!steeredHitCount && shallowHitCount && surfaceHits_.size() >= *shallowHitCount + maxDeepSurfaceHits) {
            if (launch_.kind != LinkKind::Fall && launch_.kind != LinkKind::Drop) break;
            steeredHitCount = surfaceHits_.size();
        }

        const bool dashes = launch_.kind == LinkKind::Dash && tick < profile.dashTicks;
        const Range step = steeredHitCount ? Range{}
                           : dashes        ? sidewaysStep(profile.dashSpeed)
                                           : sidewaysStep(launch_, tick, profile);
        const double from = std::exchange(y, dashes ? y : y + integrateFall(speed, profile.motorParams));
        const Box area = Box::fromCorners({reachableXs_.front().min + std::min(step.min, 0.0), from},
                                          {reachableXs_.back().max + std::max(step.max, 0.0), y});
        const JumpObstacleCache::Row& row = obstacleCache.fetchRowForArea(area);
        recordSurfaceHits(row, tick, {y, from});
        // A body that moves more than its height in a tick must also clear what it passes on the way.
        rebuildBlockedXRanges(row, {std::min(y, from + profile.size.y), std::max(y + profile.size.y, from)},
                              profile.size);
        const auto isBlocked = [&](Range xs) {
            return std::ranges::any_of(blockedXRanges_,
                                       [&](Range blocked) { return blocked.min < xs.min && xs.max < blocked.max; });
        };
        if (y > from && isMidAirMove(launch_.kind) && std::ranges::any_of(reachableXs_, isBlocked))
            ceilingHeight_ = from;
        advanceFronts(step);
        if (reachableXs_.empty()) break;
        heights_.push_back(y);
        if (profile.usesWalls() && !steeredHitCount) recordWallHits(row, obstacleCache);
    }
    if (steeredHitCount) keepOnlyDeepestSurfaceAfter(*steeredHitCount);
}

void JumpEnvelope::keepOnlyDeepestSurfaceAfter(std::size_t hitCount) {
    const auto isAbove = [deepest = surfaceHits_.back().surface](const JumpSurfaceHit& hit) {
        return hit.surface != deepest;
    };
    surfaceHits_.erase(
        std::remove_if(surfaceHits_.begin() + static_cast<std::ptrdiff_t>(hitCount), surfaceHits_.end(), isAbove),
        surfaceHits_.end());
}

std::span<const JumpEnvelope::FrontInterval> JumpEnvelope::frontsOfTick(std::size_t tick) const {
    return std::span{frontIntervals_}.subspan(firstFrontIndexOfTick_[tick],
                                              firstFrontIndexOfTick_[tick + 1] - firstFrontIndexOfTick_[tick]);
}

void JumpEnvelope::mergeIntoReachableXs(std::span<const FrontInterval> fronts) {
    reachableXs_.clear();
    for (const FrontInterval& front : fronts) {
        if (!reachableXs_.empty() && front.steerableXs.min <= reachableXs_.back().max)
            reachableXs_.back().max = std::max(reachableXs_.back().max, front.steerableXs.max);
        else
            reachableXs_.push_back(front.steerableXs);
    }
}

void JumpEnvelope::recordWallHits(const JumpObstacleCache::Row& row, const JumpObstacleCache& obstacleCache) {
    const Vec2 size = obstacleCache.profile().size;
    const Range body{heights_.back() + contactEpsilon, heights_.back() + size.y - contactEpsilon};
    for (const Edge& edge : row.obstacles) {
        if (edge.bounds.max.y <= body.min || edge.bounds.min.y >= body.max || !wallMaterials.has(edge.material) ||
            !isGrippableWall(edge.normal, edge.a.x, obstacleCache.terrain()))
            continue;
        const Range blocked = xsBetween(edge.a, edge.b, body).expanded(size.x / 2);
        const JumpWallHit hit{edge.bounds,
                              -sign(edge.normal.x),
                              static_cast<Tick>(heights_.size()),
                              {edge.normal.x > 0 ? blocked.max : blocked.min, heights_.back()}};
        if (std::ranges::none_of(reachableXs_, [&](Range xs) { return xs.expanded(1e-3).contains(hit.feet.x); }))
            continue;
        if (const auto known = std::ranges::find(wallHits_, hit.wall, &JumpWallHit::wall); known == wallHits_.end())
            wallHits_.push_back(hit);
        else if (hit.feet.y > known->feet.y)
            *known = hit;
    }
}

/// `heights` runs from the end of this tick's move up to its start, and so is empty while the body rises.
void JumpEnvelope::recordSurfaceHits(const JumpObstacleCache::Row& row, Tick tick, Range heights) {
    for (const JumpObstacleCache::SurfaceSegment& landing : row.surfaceSegments) {
        const Range levels = Range{landing.from.y, landing.from.y}.expandedToInclude(landing.to.y);
        const bool ladder = landing.kind == SurfaceKind::Ladder;
        const bool met =
            ladder ? tick % ladderSampleTicks == 0 && tick > 0 && levels.contains(heights.max)
                   : !heights.empty() && levels.max > heights.min && levels.min <= heights.max + contactEpsilon;
        if (!met || (tick == 0 && landing.surface == launch_.from)) continue;
        const Range xs = xsBetween(landing.from, landing.to, heights);
        for (const Range range : reachableXs_)
            if (const Range both = range.intersection(xs); !both.empty() && landing.surface != launch_.from)
                surfaceHits_.push_back({landing.surface, tick, both, heights.max});
        if (landing.kind == SurfaceKind::Floor) subtractRange(reachableXs_, xs.expanded(1e-3));
    }
}

void JumpEnvelope::rebuildBlockedXRanges(const JumpObstacleCache::Row& row, Range heights, Vec2 size) {
    heights = heights.expanded(-contactEpsilon);
    blockedXRanges_.clear();
    for (const Edge& edge : row.obstacles) {
        if (edge.bounds.max.y <= heights.min || edge.bounds.min.y >= heights.max) continue;
        const double clearance = avoidedMaterials.has(edge.material) ? hazardMargin : 0;
        blockedXRanges_.push_back(
            xsBetween(edge.a, edge.b, heights.expanded(contactEpsilon)).expanded(size.x / 2 + clearance));
    }
    const auto ends = [](Range range) { return std::pair{range.min, range.max}; };
    // A total order: only equal ranges tie.
    if (!std::ranges::is_sorted(blockedXRanges_, {}, ends)) std::ranges::sort(blockedXRanges_, {}, ends);
    blockedXRanges_.push_back({infinity, infinity});
}

void JumpEnvelope::advanceFronts(Range step) {
    double start = -infinity;
    for (const Range blocked : blockedXRanges_) {
        const Range free{start, std::max(start, blocked.min)};
        if (blocked.min > start - contactEpsilon)
            for (const Range range : reachableXs_)
                if (!range.expanded(contactEpsilon).intersection(free).empty()) {
                    const Range unblockedXs{free.clamp(range.min), free.clamp(range.max)};
                    frontIntervals_.push_back(
                        {unblockedXs,
                         {free.clamp(unblockedXs.min + step.min), free.clamp(unblockedXs.max + step.max)}});
                }
        start = std::max(start, blocked.max);
    }
    mergeIntoReachableXs(std::span{frontIntervals_}.subspan(firstFrontIndexOfTick_.back()));
    firstFrontIndexOfTick_.push_back(frontIntervals_.size());
}

SteeringPlan JumpEnvelope::planSteeringTo(Tick ticks, double x) const {
    // Goes back through the ticks, keeping x fixed for as long as the envelope allows. Each run of moves in one
    // direction is a leg.
    InlineVector<SteeringKeyframe, 3> legs;
    double direction = 0;
    bool moving = false;
    for (auto tick = static_cast<std::size_t>(ticks); tick-- > 0;) {
        const auto fronts = frontsOfTick(tick);
        const auto front = std::ranges::min_element(fronts, {}, [&](const FrontInterval& one) {
            return std::pair{std::abs(one.steerableXs.expanded(contactEpsilon).clamp(x) - x),
                             std::abs(one.unblockedXs.clamp(x) - x)};
        });
        const double before = front->unblockedXs.clamp(x);
        const bool moves = std::abs(x - before) > contactEpsilon;
        const bool turns = moves && (!moving || sign(x - before) != direction);
        if (turns && !legs.full()) legs.push({0, x});
        if (moves) {
            legs.back().tick = static_cast<Tick>(tick);
            direction = sign(x - before);
        }
        moving = moves;
        x = before;
    }
    SteeringPlan steeringPlan{x};
    const bool leavesLedge = launch_.kind == LinkKind::Fall && launch_.xs.size() > 0;
    if (legs.empty() || legs.back().tick > 0 || (leavesLedge && launch_.xs.clamp(legs.back().x) != x))
        steeringPlan.steeringKeyframes.push({0, x});
    for (; !legs.empty(); legs.pop()) steeringPlan.steeringKeyframes.push(legs.back());
    return steeringPlan;
}

} // namespace ledgehound
