#include <ledgehound/core/math.hpp>
#include <ledgehound/nav/air/air_planner.hpp>

namespace ledgehound {
namespace {

/// Spots to attack from are tried in this many directions, at these fractions of an attack's range.
constexpr std::size_t attackSampleDirections = 16;
constexpr std::array attackSampleRings{0.12, 0.5, 0.88};

constexpr Range unboundedFunnel{-SearchFrontier::infiniteCost, SearchFrontier::infiniteCost};

/// A point that a body of another size stands at may be out of the mesh by this much, and still counts as in it.
bool isWithinBodySize(const AirMesh& mesh, AirPoint spot, Vec2 point) {
    return distance(spot.at, point) <= length(mesh.size());
}

} // namespace

void AirPlanner::reserveFor(const AirMesh& mesh) {
    goalPoints_.reserve(mesh.cells().size() + maxAbilities * attackSampleDirections * attackSampleRings.size() + 1);
    frontier_.reserve(2 * mesh.portals().size());
    points_.reserve(2 * mesh.portals().size() + 1);
}

AirPlan AirPlanner::plan(const AirMesh& mesh, const AttackRanges& attackRanges, AirPoint from, const NavGoal& goal) {
    mesh_ = &mesh;
    goalPoints_.clear();
    if (goal.attackRangeMask != 0) findGoalPoints(attackRanges, from.cell, goal.point, goal.attackRangeMask);
    if (goalPoints_.empty() && (goal.fallbackAttackRangeMask & ~goal.attackRangeMask) != 0)
        findGoalPoints(attackRanges, from.cell, goal.point, goal.fallbackAttackRangeMask);
    bool failed = false;
    if (goalPoints_.empty()) {
        const AirPoint nearest = mesh.nearest(goal.point, from.cell).value_or(from);
        failed = goal.attackRangeMask != 0 || !isWithinBodySize(mesh, nearest, goal.point) ||
                 !mesh.areCellsConnected(from.cell, mesh.nearest(goal.point).value_or(from).cell);
        goalPoints_.push_back(nearest);
    }
    search(from);
    return {points_, failed};
}

void AirPlanner::findGoalPoints(const AttackRanges& attackRanges, AirCellId from, Vec2 target, AttackRangeMask set) {
    const auto consider = [&](std::optional<AirPoint> spot) {
        if (spot && mesh_->areCellsConnected(from, spot->cell) &&
            attackRanges.canReach(set, spot->at, target, mesh_->terrain()))
            goalPoints_.push_back(*spot);
    };
    const Vec2 centred = target + Vec2{0, (attackRanges.targetSize.y - attackRanges.size.y) / 2};
    if (set == attackRanges.contactDamageRangeMask()) consider(mesh_->nearest(centred, from));
    if (!goalPoints_.empty()) return;

    // The nearest point of each cell finds the narrow gaps and corners that the rings miss.
    mesh_->forEachIn(Box{target, target}.expanded(attackRanges.radius(set)), [&](AirCellId id) {
        consider(AirPoint{id, mesh_->cell(id).nearest(centred)});
    });
    for (std::size_t index = 0; index < attackRanges.ranges.size(); ++index) {
        const AttackRange& attackRange = attackRanges.ranges[index];
        for (std::size_t turn = 0; (set >> index & 1U) != 0 && turn < attackSampleDirections; ++turn) {
            const double angle = radians(360.0 * static_cast<double>(turn) / attackSampleDirections);
            const Vec2 way{math::cos(angle), math::sin(angle)};
            const Vec2 hub = centred - mirrorByFacing(attackRange.offset, facingFromDirection(-way.x, Facing::Right));
            for (const double ring : attackSampleRings)
                consider(mesh_->at(hub + way * math::lerp(attackRange.minRange, attackRange.radius, ring)));
        }
    }
    // A total order: only equal spots tie.
    std::ranges::sort(goalPoints_, {}, [](const AirPoint& spot) { return std::tie(spot.cell, spot.at.x, spot.at.y); });
}

void AirPlanner::search(AirPoint from) {
    goalBounds_ = {goalPoints_.front().at, goalPoints_.front().at};
    for (const AirPoint& spot : goalPoints_) goalBounds_ = goalBounds_.expandedToInclude(spot.at);
    frontier_.clear();
    bestPathLength_ = SearchFrontier::infiniteCost;
    bestPathLastTurn_ = {};
    bestPathEnd_ = from.at;

    expandBothSides(SearchFrontier::startNode, from.at, from.cell);
    for (const std::size_t side : bothSides)
        for (const std::size_t portal : mesh_->cell(from.cell).portals[side])
            if (const AirCellId other = mesh_->portals()[portal].cells[side]; mesh_->cell(other).contains(from.at))
                expandBothSides(SearchFrontier::startNode, from.at, other);
    while (const auto node = frontier_.popBest(bestPathLength_))
        for (const AirCellId cell : mesh_->portals()[*node / 2].cells)
            expandBothSides(*node, nodePosition(*node), cell);

    points_.assign(1, bestPathEnd_);
    for (std::size_t node = bestPathLastTurn_.node; node != SearchFrontier::startNode; node = frontier_.parentOf(node))
        if (const Vec2 turn = nodePosition(node);
            std::min(distance(turn, from.at), distance(turn, points_.back())) > samePointEpsilon)
            points_.push_back(turn);
    std::ranges::reverse(points_);
}

void AirPlanner::expandBothSides(std::size_t node, Vec2 at, AirCellId cell) {
    for (const std::size_t side : bothSides) expandFunnel({node, at, side}, cell, unboundedFunnel);
}

/// `funnel` is the range of slopes at which the apex sees into the cell.
void AirPlanner::expandFunnel(const FunnelApex& apex, AirCellId cell, Range funnel) { // NOLINT(misc-no-recursion)
    const double spent = frontier_.costOf(apex.node);
    for (const AirPoint& spot : std::ranges::equal_range(goalPoints_, cell, {}, &AirPoint::cell)) {
        const Vec2 offset = spot.at - apex.at;
        const bool inView =
            funnel == unboundedFunnel || funnel.expanded(samePointEpsilon).contains(offset.y / std::abs(offset.x));
        if (!inView || spent + length(offset) >= bestPathLength_) continue;
        bestPathLength_ = spent + length(offset);
        bestPathLastTurn_ = apex;
        bestPathEnd_ = spot.at;
    }
    for (const std::size_t index : mesh_->cell(cell).portals[apex.side]) {
        const AirPortal& portal = mesh_->portals()[index];
        const double run = std::abs(portal.x - apex.at.x);
        if (spent + run >= bestPathLength_) return;
        const bool edgeOn = run <= samePointEpsilon;
        const Range opening =
            edgeOn ? unboundedFunnel : Range{(portal.ys.min - apex.at.y) / run, (portal.ys.max - apex.at.y) / run};
        if (funnel.expanded(samePointEpsilon).contains(opening.min)) relaxCorner(apex, index, 0);
        if (funnel.expanded(samePointEpsilon).contains(opening.max)) relaxCorner(apex, index, 1);
        if (const Range narrowed = funnel.intersection(opening); !edgeOn && narrowed.size() > 0)
            expandFunnel(apex, portal.cells[apex.side], narrowed);
    }
}

void AirPlanner::relaxCorner(const FunnelApex& apex, std::size_t portal, std::size_t end) {
    const std::size_t node = 2 * portal + end;
    const Vec2 corner = nodePosition(node);
    // A turn has a tiny cost, so that a path has no waypoint at a corner that it only touches.
    const double cost = frontier_.costOf(apex.node) + distance(apex.at, corner) + samePointEpsilon;
    if (cost < frontier_.costOf(node) && mesh_->isConvexCorner(mesh_->portals()[portal], end))
        frontier_.relax(node, apex.node, cost, distance(corner, goalBounds_.clamp(corner)));
}

std::optional<WaypointPath> findRoute(const AirMesh& mesh, double speed, Vec2 from, Vec2 to) {
    const auto start = mesh.nearest(from);
    const auto end = mesh.nearest(to);
    if (!start || !end || !isWithinBodySize(mesh, *start, from) || !isWithinBodySize(mesh, *end, to) ||
        !mesh.areCellsConnected(start->cell, end->cell) || speed <= 0)
        return std::nullopt;

    AirPlanner planner;
    planner.reserveFor(mesh);
    WaypointPath waypointPath;
    Vec2 last = start->at;
    for (const Vec2 point : planner.plan(mesh, {}, *start, {end->at}).points) {
        waypointPath.add({WaypointSegmentKind::Fly, last, point, distance(last, point) / speed});
        last = point;
    }
    return waypointPath;
}

} // namespace ledgehound
