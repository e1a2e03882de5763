#include <ledgehound/nav/ground/ground_planner.hpp>

#include <limits>

namespace ledgehound {
namespace {

constexpr std::size_t maxCachedFields = 24;
/// A spot with no way back is chosen only if it is this many tiles nearer to the goal.
constexpr double noReturnPenalty = 4;

/// Appends the parts of `xs` on a floor from which the target is reached.
template <class Reached>
void sampleFloor(SurfaceId id, Range xs, double nearest, double step, Reached reached,
                 std::vector<GoalSpan>& goalSpans) {
    if (xs.empty()) return;
    // The samples pass through the point nearest to the target, which may be the only one that reaches.
    nearest = xs.clamp(nearest);
    bool running = false;
    const auto last = static_cast<int>(std::ceil((xs.max - nearest) / step));
    for (auto index = static_cast<int>(std::floor((xs.min - nearest) / step)); index <= last; ++index) {
        const double x = xs.clamp(nearest + index * step);
        const bool good = reached(x);
        if (good && running) goalSpans.back().along.max = x;
        if (good && !running) goalSpans.push_back({id, {x, x}});
        running = good;
    }
}

} // namespace

GroundPlanner::GroundPlanner() : entries_(maxCachedFields) {}

void GroundPlanner::reserveFor(const NavMesh& mesh) {
    for (CacheEntry& entry : entries_) entry.field.reserveFor(mesh);
    goalSpans_.reserve(mesh.surfaces().size());
    floodQueue_.reserve(mesh.surfaces().size());
    visitedSurfaces_.reserve(mesh.surfaces().size());
}

GroundRoutePlan GroundPlanner::plan(const NavMesh& mesh, const AttackRanges& attackRanges, SurfacePoint from,
                                    const NavGoal& goal, LinkId avoidedLink) {
    CacheEntry* entry = nullptr;
    for (const AttackRangeMask attackRangeMask :
         {goal.attackRangeMask, goal.attackRangeMask | goal.fallbackAttackRangeMask})
        for (const LinkId without : {avoidedLink, LinkId{}}) {
            entry = &findOrCreateEntry(mesh, attackRanges, goal.point, attackRangeMask, without);
            if (entry->field.nextStepAt(mesh, from)) return {&entry->field};
        }
    return {&findOrCreateEntry(mesh, attackRanges, findNearestReachablePoint(mesh, from, *entry), 0, {}).field, true};
}

GroundPlanner::CacheEntry& GroundPlanner::findOrCreateEntry(const NavMesh& mesh, const AttackRanges& attackRanges,
                                                            Vec2 point, AttackRangeMask attackRangeMask,
                                                            LinkId avoidedLink) {
    auto entry = std::ranges::find_if(entries_, [&](const CacheEntry& kept) {
        return kept.goalPoint == point && kept.meshHash == mesh.hash() && kept.attackRangeMask == attackRangeMask &&
               kept.avoidedLink == avoidedLink && (attackRangeMask == 0 || kept.attackRanges == attackRanges);
    });
    if (entry == entries_.end()) {
        entry = std::ranges::min_element(entries_, {}, &CacheEntry::lastUsed);
        entry->meshHash = mesh.hash();
        entry->goalPoint = point;
        entry->attackRangeMask = attackRangeMask;
        entry->avoidedLink = avoidedLink;
        entry->attackRanges = attackRanges;
        entry->nearestReachablePointByIsland.clear();
        findGoalSpans(mesh, attackRanges, point, attackRangeMask);
        entry->field.beginLazySearch(mesh, goalSpans_, avoidedLink);
    }
    entry->lastUsed = ++useCounter_;
    return *entry;
}

void GroundPlanner::findGoalSpans(const NavMesh& mesh, const AttackRanges& attackRanges, Vec2 point,
                                  AttackRangeMask attackRangeMask) {
    goalSpans_.clear();
    if (attackRangeMask == 0) {
        if (const auto spot = mesh.surfaceMap().floorBelow(point))
            goalSpans_.push_back({spot->surface, {spot->at.x, spot->at.x}});
        return;
    }
    const double radius = attackRanges.radius(attackRangeMask);
    const double step = attackRangeSampleSpacing(radius);
    const Box area = Box{point, point}.expanded(radius);
    mesh.surfaceMap().forEachIn(area, [&](SurfaceId id) {
        const Surface& floor = mesh.surface(id);
        if (floor.kind != SurfaceKind::Floor) return;
        const auto reached = [&](double x) {
            return attackRanges.canReach(attackRangeMask, floor.at(x), point, mesh.terrain());
        };
        // It leans out over a ledge only if nowhere else on that floor will do.
        const std::size_t before = goalSpans_.size();
        const Range square = floor.standableRange(mesh.profile());
        const Range leaning = floor.extent().inset(0.05);
        sampleFloor(id, square.intersection(area.xs()), point.x, step, reached, goalSpans_);
        for (const Range overhang : {Range{leaning.min, square.min}, Range{square.max, leaning.max}})
            if (goalSpans_.size() == before)
                sampleFloor(id, overhang.intersection(area.xs()), point.x, step, reached, goalSpans_);
    });
}

Vec2 GroundPlanner::findNearestReachablePoint(const NavMesh& mesh, SurfacePoint from, CacheEntry& entry) {
    const NavGraph& graph = mesh.graph();
    const std::int32_t island = graph.islandIndex(from.surface);
    for (const auto& [known, point] : entry.nearestReachablePointByIsland)
        if (known == island) return point;

    visitedSurfaces_.assign(mesh.surfaces().size(), false);
    visitedSurfaces_[from.surface.index()] = true;
    floodQueue_.assign(1, from.surface);
    std::pair best{std::numeric_limits<double>::infinity(), SurfaceId{}};
    for (std::size_t next = 0; next < floodQueue_.size(); ++next) {
        const SurfaceId id = floodQueue_[next];
        const double gap = distance(mesh.surface(id).nearest(entry.goalPoint, mesh.profile()), entry.goalPoint);
        if (mesh.surface(id).kind == SurfaceKind::Floor)
            best = std::min(best, {gap + (graph.islandIndex(id) == island ? 0 : noReturnPenalty), id});
        for (const NavGraph::OutgoingLink& departure : graph.outgoingLinks(id))
            if (const SurfaceId to = graph.node(departure.to).surface; !visitedSurfaces_[to.index()]) {
                visitedSurfaces_[to.index()] = true;
                floodQueue_.push_back(to);
            }
    }
    const Vec2 point =
        best.second.valid() ? mesh.surface(best.second).nearest(entry.goalPoint, mesh.profile()) : entry.goalPoint;
    if (!entry.nearestReachablePointByIsland.full()) entry.nearestReachablePointByIsland.push({island, point});
    return point;
}

} // namespace ledgehound
