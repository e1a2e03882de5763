#include <ledgehound/nav/crawl/crawl_planner.hpp>

namespace ledgehound {
namespace {

/// The spot that a point stands for, if a surface is next to it.
std::optional<CrawlPoint> findCrawlPoint(const CrawlMesh& mesh, Vec2 point) {
    return mesh.nearest(point, crawlGrabRadius + length(mesh.profile().size));
}

/// The first point on the way from `from` to `to` from which one of `set` gets at the target.
std::optional<Vec2> findFirstPointInRange(Vec2 from, Vec2 to, Vec2 target, const AttackRanges& attackRanges,
                                          AttackRangeMask set, const Terrain& terrain) {
    const double radius = attackRanges.radius(set);
    const Vec2 closest = nearestOnSegment(from, to, target);
    if (distance(closest, target) > radius) return std::nullopt;
    // The samples pass through the point nearest to the target, which may be the only one that reaches.
    const double step = attackRangeSampleSpacing(radius);
    const Range span = Range{-distance(from, closest), distance(closest, to)}.intersection({-radius, radius});
    for (auto index = static_cast<int>(std::floor(span.min / step)); (index - 1) * step < span.max; ++index)
        if (const Vec2 feet = closest + normalized(to - from) * span.clamp(index * step);
            attackRanges.canReach(set, feet, target, terrain))
            return feet;
    return std::nullopt;
}

} // namespace

void CrawlPlanner::reserveFor(const CrawlMesh& mesh) {
    frontier_.reserve(mesh.nodes().size());
    steps_.reserve(mesh.nodes().size() + 1);
}

/// `firstStop` gives the first point between two at which the way may end, if there is one.
template <class FirstStop> bool CrawlPlanner::search(CrawlPoint from, Vec2 target, FirstStop firstStop) {
    frontier_.clear();
    quickestGoalCandidate_ = {};
    nearestFallbackCandidate_ = {from, SearchFrontier::startNode, distance(from.at, target)};
    const auto take = [&](std::size_t node, Vec2 at, const CrawlConnection& connection) {
        const double spent = frontier_.costOf(node);
        frontier_.relax(connection.to, node, spent + connection.seconds);
        if (!connection.edge.valid()) return;
        const Vec2 to = mesh_->nodes()[connection.to].at;
        if (const Vec2 closest = nearestOnSegment(at, to, target);
            distance(closest, target) < nearestFallbackCandidate_.score - contactEpsilon)
            nearestFallbackCandidate_ = {{connection.edge, closest}, node, distance(closest, target)};
        if (const std::optional<Vec2> stop = firstStop(at, to))
            if (const double seconds = spent + mesh_->secondsToCrawlDistance(distance(at, *stop));
                seconds < quickestGoalCandidate_.score)
                quickestGoalCandidate_ = {{connection.edge, *stop}, node, seconds};
    };
    for (const std::size_t end : {mesh_->edge(from.edge).from, mesh_->edge(from.edge).to})
        take(SearchFrontier::startNode, from.at,
             {end, from.edge, mesh_->secondsToCrawlDistance(distance(from.at, mesh_->nodes()[end].at))});
    while (const auto node = frontier_.popBest(quickestGoalCandidate_.score))
        for (const CrawlConnection& connection : mesh_->nodes()[*node].connections)
            take(*node, mesh_->nodes()[*node].at, connection);
    return quickestGoalCandidate_.score < SearchFrontier::infiniteCost;
}

CrawlPlan CrawlPlanner::plan(const CrawlMesh& mesh, const AttackRanges& attackRanges, CrawlPoint from,
                             const NavGoal& goal) {
    mesh_ = &mesh;
    const auto searchFor = [&](AttackRangeMask set) {
        return search(from, goal.point, [&](Vec2 a, Vec2 b) {
            return findFirstPointInRange(a, b, goal.point, attackRanges, set, mesh.terrain());
        });
    };
    bool found = false;
    if (goal.attackRangeMask != 0) {
        found = searchFor(goal.attackRangeMask) || ((goal.fallbackAttackRangeMask & ~goal.attackRangeMask) != 0 &&
                                                    searchFor(goal.fallbackAttackRangeMask));
    } else {
        const auto spot = findCrawlPoint(mesh, goal.point);
        found = search(from, goal.point, [&](Vec2 a, Vec2 b) {
            const bool passes = spot && distance(nearestOnSegment(a, b, spot->at), spot->at) < contactEpsilon;
            return passes ? std::optional{spot->at} : std::nullopt;
        });
    }
    const PathEndCandidate& pathEnd = found ? quickestGoalCandidate_ : nearestFallbackCandidate_;
    reconstructPath(from, pathEnd);
    return {steps_, pathEnd.spot, !found};
}

void CrawlPlanner::reconstructPath(CrawlPoint from, const PathEndCandidate& pathEnd) {
    const auto placeOf = [&](std::size_t node) {
        return node == SearchFrontier::startNode ? from.at : mesh_->nodes()[node].at;
    };
    const auto crawl = [&](Vec2 a, Vec2 b, CrawlEdgeId edge) {
        prependStep({{WaypointSegmentKind::Crawl, a, b, mesh_->secondsToCrawlDistance(distance(a, b))},
                     mesh_->edge(edge).surfaceNormal});
    };
    steps_.clear();
    crawl(placeOf(pathEnd.node), pathEnd.spot.at, pathEnd.spot.edge);
    for (std::size_t node = pathEnd.node; node != SearchFrontier::startNode; node = frontier_.parentOf(node)) {
        const std::size_t parent = frontier_.parentOf(node);
        const CrawlConnection connection =
            parent == SearchFrontier::startNode
                ? CrawlConnection{node, from.edge}
                : std::ranges::min(mesh_->nodes()[parent].connections, {}, [&](const CrawlConnection& other) {
                      return other.to == node ? other.seconds : SearchFrontier::infiniteCost;
                  });
        if (connection.edge.valid())
            crawl(placeOf(parent), placeOf(node), connection.edge);
        else
            prependStep({{WaypointSegmentKind::Drop, placeOf(parent), placeOf(node), connection.seconds}, {}});
    }
    std::ranges::reverse(steps_);
}

/// Steps are gathered last first. Those in one line become one.
void CrawlPlanner::prependStep(const CrawlStep& step) {
    if (distance(step.waypointSegment.from, step.waypointSegment.to) < contactEpsilon) return;
    if (steps_.empty() || step.waypointSegment.kind == WaypointSegmentKind::Drop ||
        distance(steps_.back().surfaceNormal, step.surfaceNormal) > contactEpsilon)
        return steps_.push_back(step);
    steps_.back().waypointSegment.from = step.waypointSegment.from;
    steps_.back().waypointSegment.seconds += step.waypointSegment.seconds;
}

std::optional<WaypointPath> findRoute(const CrawlMesh& mesh, Vec2 from, Vec2 to) {
    const auto start = findCrawlPoint(mesh, from);
    if (!start || !findCrawlPoint(mesh, to) || mesh.profile().speed <= 0) return std::nullopt;

    CrawlPlanner planner;
    planner.reserveFor(mesh);
    const CrawlPlan plan = planner.plan(mesh, {}, *start, {to});
    if (plan.failed) return std::nullopt;
    WaypointPath waypointPath;
    for (const CrawlStep& step : plan.steps) waypointPath.add(step.waypointSegment);
    return waypointPath;
}

} // namespace ledgehound
