#include <ledgehound/nav/crawl_planner.hpp>

namespace ledgehound {
namespace {

/// The spot that a point stands for, if a surface is next to it.
std::optional<CrawlSpot> spotFor(const CrawlMesh& mesh, Vec2 point) {
    return mesh.nearest(point, grasp + length(mesh.profile().size));
}

/// The first point on the way from `from` to `to` from which one of `set` gets at the target.
std::optional<Vec2> firstInReach(Vec2 from, Vec2 to, Vec2 target, const Reaches& reaches, ReachSet set,
                                 const Terrain& terrain) {
    const double radius = reaches.radius(set);
    const Vec2 closest = nearestOnSegment(from, to, target);
    if (distance(closest, target) > radius) return std::nullopt;
    // The samples pass through the point nearest to the target, which may be the only one that reaches.
    const double step = reachSampling(radius);
    const Range span = Range{-distance(from, closest), distance(closest, to)}.within({-radius, radius});
    for (auto index = static_cast<int>(std::floor(span.min / step)); (index - 1) * step < span.max; ++index)
        if (const Vec2 feet = closest + normalized(to - from) * span.clamp(index * step);
            reaches.reach(set, feet, target, terrain))
            return feet;
    return std::nullopt;
}

} // namespace

void CrawlPlanner::reserveFor(const CrawlMesh& mesh) {
    frontier_.reserve(mesh.junctions().size());
    steps_.reserve(mesh.junctions().size() + 1);
}

/// `firstStop` gives the first point between two at which the way may end, if there is one.
template <class FirstStop> bool CrawlPlanner::search(CrawlSpot from, Vec2 target, FirstStop firstStop) {
    frontier_.clear();
    quickest_ = {};
    nearest_ = {from, Frontier::start, distance(from.at, target)};
    const auto take = [&](std::size_t junction, Vec2 at, const Branch& branch) {
        const double spent = frontier_.costOf(junction);
        frontier_.offer(branch.to, junction, spent + branch.seconds);
        if (!branch.strand.valid()) return;
        const Vec2 to = mesh_->junctions()[branch.to].at;
        if (const Vec2 closest = nearestOnSegment(at, to, target);
            distance(closest, target) < nearest_.score - touching)
            nearest_ = {{branch.strand, closest}, junction, distance(closest, target)};
        if (const std::optional<Vec2> stop = firstStop(at, to))
            if (const double seconds = spent + mesh_->secondsOver(distance(at, *stop)); seconds < quickest_.score)
                quickest_ = {{branch.strand, *stop}, junction, seconds};
    };
    for (const std::size_t end : {mesh_->strand(from.strand).from, mesh_->strand(from.strand).to})
        take(Frontier::start, from.at,
             {end, from.strand, mesh_->secondsOver(distance(from.at, mesh_->junctions()[end].at))});
    while (const auto junction = frontier_.take(quickest_.score))
        for (const Branch& branch : mesh_->junctions()[*junction].branches)
            take(*junction, mesh_->junctions()[*junction].at, branch);
    return quickest_.score < Frontier::never;
}

CrawlPlan CrawlPlanner::plan(const CrawlMesh& mesh, const Reaches& reaches, CrawlSpot from, const Goal& goal) {
    mesh_ = &mesh;
    const auto searchFor = [&](ReachSet set) {
        return search(from, goal.point,
                      [&](Vec2 a, Vec2 b) { return firstInReach(a, b, goal.point, reaches, set, mesh.terrain()); });
    };
    bool found = false;
    if (goal.reaches != 0) {
        found = searchFor(goal.reaches) || ((goal.fallback & ~goal.reaches) != 0 && searchFor(goal.fallback));
    } else {
        const auto spot = spotFor(mesh, goal.point);
        found = search(from, goal.point, [&](Vec2 a, Vec2 b) {
            const bool passes = spot && distance(nearestOnSegment(a, b, spot->at), spot->at) < touching;
            return passes ? std::optional{spot->at} : std::nullopt;
        });
    }
    const Ending& ending = found ? quickest_ : nearest_;
    retrace(from, ending);
    return {steps_, ending.spot, !found};
}

void CrawlPlanner::retrace(CrawlSpot from, const Ending& ending) {
    const auto placeOf = [&](std::size_t node) {
        return node == Frontier::start ? from.at : mesh_->junctions()[node].at;
    };
    const auto crawl = [&](Vec2 a, Vec2 b, StrandId strand) {
        prepend({{Transit::Crawl, a, b, mesh_->secondsOver(distance(a, b))}, mesh_->strand(strand).up});
    };
    steps_.clear();
    crawl(placeOf(ending.junction), ending.spot.at, ending.spot.strand);
    for (std::size_t node = ending.junction; node != Frontier::start; node = frontier_.parentOf(node)) {
        const std::size_t parent = frontier_.parentOf(node);
        const Branch branch = parent == Frontier::start
                                  ? Branch{node, from.strand}
                                  : std::ranges::min(mesh_->junctions()[parent].branches, {}, [&](const Branch& other) {
                                        return other.to == node ? other.seconds : Frontier::never;
                                    });
        if (branch.strand.valid())
            crawl(placeOf(parent), placeOf(node), branch.strand);
        else
            prepend({{Transit::Drop, placeOf(parent), placeOf(node), branch.seconds}, {}});
    }
    std::ranges::reverse(steps_);
}

/// Steps are gathered last first. Those in one line become one.
void CrawlPlanner::prepend(const CrawlStep& step) {
    if (distance(step.voyage.from, step.voyage.to) < touching) return;
    if (steps_.empty() || step.voyage.kind == Transit::Drop || distance(steps_.back().up, step.up) > touching)
        return steps_.push_back(step);
    steps_.back().voyage.from = step.voyage.from;
    steps_.back().voyage.seconds += step.voyage.seconds;
}

std::variant<Voyage, NoWay> findRoute(const CrawlMesh& mesh, Vec2 from, Vec2 to) {
    const auto start = spotFor(mesh, from);
    if (!start) return NoWay{"there is nothing to cling to at the start"};
    if (!spotFor(mesh, to)) return NoWay{"there is nothing to cling to at the goal"};
    if (mesh.profile().speed <= 0) return NoWay{"its run_speed is 0"};

    CrawlPlanner planner;
    planner.reserveFor(mesh);
    const CrawlPlan plan = planner.plan(mesh, {}, *start, {to});
    if (plan.failed) return NoWay{"no unbroken surface and no safe drop leads to the goal"};
    Voyage voyage;
    for (const CrawlStep& step : plan.steps) voyage.add(step.voyage);
    return voyage;
}

} // namespace ledgehound
