#include <ledgehound/core/math.hpp>
#include <ledgehound/nav/air_planner.hpp>

namespace ledgehound {
namespace {

/// Spots to attack from are tried in this many directions, at these shares of the way through a trigger's range.
constexpr std::size_t directions = 16;
constexpr std::array rings{0.12, 0.5, 0.88};

constexpr Range wideOpen{-Frontier::never, Frontier::never};

/// A point that a body of another size stands at may be out of the mesh by this much, and still counts as in it.
bool beside(const AirMesh& mesh, AirSpot spot, Vec2 point) { return distance(spot.at, point) <= length(mesh.size()); }

} // namespace

void AirPlanner::reserveFor(const AirMesh& mesh) {
    termini_.reserve(mesh.cells().size() + maxAbilities * directions * rings.size() + 1);
    frontier_.reserve(2 * mesh.portals().size());
    points_.reserve(2 * mesh.portals().size() + 1);
}

AirPlan AirPlanner::plan(const AirMesh& mesh, const Reaches& reaches, AirSpot from, const Goal& goal) {
    mesh_ = &mesh;
    termini_.clear();
    if (goal.reaches != 0) findTermini(reaches, from.cell, goal.point, goal.reaches);
    if (termini_.empty() && (goal.fallback & ~goal.reaches) != 0)
        findTermini(reaches, from.cell, goal.point, goal.fallback);
    bool failed = false;
    if (termini_.empty()) {
        const AirSpot nearest = mesh.nearest(goal.point, from.cell).value_or(from);
        failed = goal.reaches != 0 || !beside(mesh, nearest, goal.point) ||
                 !mesh.connected(from.cell, mesh.nearest(goal.point).value_or(from).cell);
        termini_.push_back(nearest);
    }
    search(from);
    return {points_, failed};
}

void AirPlanner::findTermini(const Reaches& reaches, CellId from, Vec2 target, ReachSet set) {
    const auto consider = [&](std::optional<AirSpot> spot) {
        if (spot && mesh_->connected(from, spot->cell) && reaches.reach(set, spot->at, target, mesh_->terrain()))
            termini_.push_back(*spot);
    };
    const Vec2 centred = target + Vec2{0, (reaches.targetSize.y - reaches.size.y) / 2};
    if (set == reaches.touch()) consider(mesh_->nearest(centred, from));
    if (!termini_.empty()) return;

    // The nearest point of each cell finds the slits and nooks that the rings miss.
    mesh_->forEachIn(Box{target, target}.grown(reaches.radius(set)), [&](CellId id) {
        consider(AirSpot{id, mesh_->cell(id).nearest(centred)});
    });
    for (std::size_t index = 0; index < reaches.triggers.size(); ++index) {
        const Trigger& trigger = reaches.triggers[index];
        for (std::size_t turn = 0; (set >> index & 1U) != 0 && turn < directions; ++turn) {
            const double angle = radians(360.0 * static_cast<double>(turn) / directions);
            const Vec2 way{math::cos(angle), math::sin(angle)};
            const Vec2 hub = centred - faced(trigger.offset, facingAlong(-way.x, Facing::Right));
            for (const double ring : rings)
                consider(mesh_->at(hub + way * math::lerp(trigger.minRange, trigger.radius, ring)));
        }
    }
    // A total order: only equal spots tie.
    std::ranges::sort(termini_, {}, [](const AirSpot& spot) { return std::tie(spot.cell, spot.at.x, spot.at.y); });
}

void AirPlanner::search(AirSpot from) {
    target_ = {termini_.front().at, termini_.front().at};
    for (const AirSpot& spot : termini_) target_ = target_.including(spot.at);
    frontier_.clear();
    shortest_ = Frontier::never;
    lastTurn_ = {};
    end_ = from.at;

    lookRound(Frontier::start, from.at, from.cell);
    for (const std::size_t side : bothSides)
        for (const std::size_t portal : mesh_->cell(from.cell).portals[side])
            if (const CellId other = mesh_->portals()[portal].cells[side]; mesh_->cell(other).contains(from.at))
                lookRound(Frontier::start, from.at, other);
    while (const auto node = frontier_.take(shortest_))
        for (const CellId cell : mesh_->portals()[*node / 2].cells) lookRound(*node, placeOf(*node), cell);

    points_.assign(1, end_);
    for (std::size_t node = lastTurn_.node; node != Frontier::start; node = frontier_.parentOf(node))
        if (const Vec2 turn = placeOf(node);
            std::min(distance(turn, from.at), distance(turn, points_.back())) > samePlace)
            points_.push_back(turn);
    std::ranges::reverse(points_);
}

void AirPlanner::lookRound(std::size_t node, Vec2 at, CellId cell) {
    for (const std::size_t side : bothSides) look({node, at, side}, cell, wideOpen);
}

/// `funnel` holds the rises over run at which the eye sees into the cell.
void AirPlanner::look(const Eye& eye, CellId cell, Range funnel) { // NOLINT(misc-no-recursion)
    const double spent = frontier_.costOf(eye.node);
    for (const AirSpot& spot : std::ranges::equal_range(termini_, cell, {}, &AirSpot::cell)) {
        const Vec2 offset = spot.at - eye.at;
        const bool inView = funnel == wideOpen || funnel.grown(samePlace).contains(offset.y / std::abs(offset.x));
        if (!inView || spent + length(offset) >= shortest_) continue;
        shortest_ = spent + length(offset);
        lastTurn_ = eye;
        end_ = spot.at;
    }
    for (const std::size_t index : mesh_->cell(cell).portals[eye.side]) {
        const Portal& portal = mesh_->portals()[index];
        const double run = std::abs(portal.x - eye.at.x);
        if (spent + run >= shortest_) return;
        const bool edgeOn = run <= samePlace;
        const Range opening =
            edgeOn ? wideOpen : Range{(portal.ys.min - eye.at.y) / run, (portal.ys.max - eye.at.y) / run};
        if (funnel.grown(samePlace).contains(opening.min)) offerCorner(eye, index, 0);
        if (funnel.grown(samePlace).contains(opening.max)) offerCorner(eye, index, 1);
        if (const Range narrowed = funnel.within(opening); !edgeOn && narrowed.size() > 0)
            look(eye, portal.cells[eye.side], narrowed);
    }
}

void AirPlanner::offerCorner(const Eye& eye, std::size_t portal, std::size_t end) {
    const std::size_t node = 2 * portal + end;
    const Vec2 corner = placeOf(node);
    // A turn costs a trifle, so that a way does not stop at corners that it only brushes.
    const double cost = frontier_.costOf(eye.node) + distance(eye.at, corner) + samePlace;
    if (cost < frontier_.costOf(node) && mesh_->juts(mesh_->portals()[portal], end))
        frontier_.offer(node, eye.node, cost, distance(corner, target_.clamp(corner)));
}

std::variant<Voyage, NoWay> findRoute(const AirMesh& mesh, double speed, Vec2 from, Vec2 to) {
    const auto start = mesh.nearest(from);
    const auto end = mesh.nearest(to);
    if (!start || !beside(mesh, *start, from)) return NoWay{"there is no room for the body at the start"};
    if (!end || !beside(mesh, *end, to)) return NoWay{"there is no room for the body at the goal"};
    if (!mesh.connected(start->cell, end->cell)) return NoWay{"no gap between the two is wide enough for the body"};
    if (speed <= 0) return NoWay{"its run_speed is 0"};

    AirPlanner planner;
    planner.reserveFor(mesh);
    Voyage voyage;
    Vec2 last = start->at;
    for (const Vec2 point : planner.plan(mesh, {}, *start, {end->at}).points) {
        voyage.add({Transit::Fly, last, point, distance(last, point) / speed});
        last = point;
    }
    return voyage;
}

} // namespace ledgehound
