#include <ledgehound/nav/planner.hpp>

#include <limits>

namespace ledgehound {
namespace {

constexpr std::size_t keptFields = 24;
/// A spot from which there is no way back must be this many tiles nearer to be worth settling for.
constexpr double strandingPenalty = 4;

/// Appends the parts of `xs` on a floor from which the target is reached.
template <class Reached>
void sampleFloor(SurfaceId id, Range xs, double nearest, double step, Reached reached, std::vector<Terminus>& termini) {
    if (xs.empty()) return;
    // The samples pass through the point nearest to the target, which may be the only one that reaches.
    nearest = xs.clamp(nearest);
    bool running = false;
    const auto last = static_cast<int>(std::ceil((xs.max - nearest) / step));
    for (auto index = static_cast<int>(std::floor((xs.min - nearest) / step)); index <= last; ++index) {
        const double x = xs.clamp(nearest + index * step);
        const bool good = reached(x);
        if (good && running) termini.back().along.max = x;
        if (good && !running) termini.push_back({id, {x, x}});
        running = good;
    }
}

} // namespace

Planner::Planner() : entries_(keptFields) {}

void Planner::reserveFor(const NavMesh& mesh) {
    for (Entry& entry : entries_) entry.field.reserveFor(mesh);
    termini_.reserve(mesh.surfaces().size());
    flood_.reserve(mesh.surfaces().size());
    flooded_.reserve(mesh.surfaces().size());
}

Plan Planner::plan(const NavMesh& mesh, const Reaches& reaches, Spot from, const Goal& goal, LinkId avoided) {
    Entry* entry = nullptr;
    for (const ReachSet set : {goal.reaches, goal.reaches | goal.fallback})
        for (const LinkId without : {avoided, LinkId{}}) {
            entry = &entryFor(mesh, reaches, goal.point, set, without);
            if (entry->field.adviceAt(mesh, from)) return {&entry->field};
        }
    return {&entryFor(mesh, reaches, nearestReachable(mesh, from, *entry), 0, {}).field, true};
}

Planner::Entry& Planner::entryFor(const NavMesh& mesh, const Reaches& reaches, Vec2 point, ReachSet set,
                                  LinkId avoided) {
    auto entry = std::ranges::find_if(entries_, [&](const Entry& kept) {
        return kept.point == point && kept.mesh == mesh.stamp() && kept.set == set && kept.avoided == avoided &&
               (set == 0 || kept.reaches == reaches);
    });
    if (entry == entries_.end()) {
        entry = std::ranges::min_element(entries_, {}, &Entry::usedAt);
        entry->mesh = mesh.stamp();
        entry->point = point;
        entry->set = set;
        entry->avoided = avoided;
        entry->reaches = reaches;
        entry->nearest.clear();
        findTermini(mesh, reaches, point, set);
        entry->field.aim(mesh, termini_, avoided);
    }
    entry->usedAt = ++clock_;
    return *entry;
}

void Planner::findTermini(const NavMesh& mesh, const Reaches& reaches, Vec2 point, ReachSet set) {
    termini_.clear();
    if (set == 0) {
        if (const auto spot = mesh.map().below(point)) termini_.push_back({spot->surface, {spot->at.x, spot->at.x}});
        return;
    }
    const double radius = reaches.radius(set);
    const double step = reachSampling(radius);
    const Box area = Box{point, point}.grown(radius);
    mesh.map().forEachIn(area, [&](SurfaceId id) {
        const Surface& floor = mesh.surface(id);
        if (floor.kind != SurfaceKind::Floor) return;
        const auto reached = [&](double x) { return reaches.reach(set, floor.at(x), point, mesh.terrain()); };
        // It leans out over a ledge only if nowhere else on that floor will do.
        const std::size_t before = termini_.size();
        const Range square = floor.footing(mesh.profile());
        const Range leaning = floor.extent().inset(0.05);
        sampleFloor(id, square.within(area.xs()), point.x, step, reached, termini_);
        for (const Range brink : {Range{leaning.min, square.min}, Range{square.max, leaning.max}})
            if (termini_.size() == before) sampleFloor(id, brink.within(area.xs()), point.x, step, reached, termini_);
    });
}

Vec2 Planner::nearestReachable(const NavMesh& mesh, Spot from, Entry& entry) {
    const Graph& graph = mesh.graph();
    const std::int32_t island = graph.islandOf(from.surface);
    for (const auto& [known, point] : entry.nearest)
        if (known == island) return point;

    flooded_.assign(mesh.surfaces().size(), false);
    flooded_[from.surface.index()] = true;
    flood_.assign(1, from.surface);
    std::pair best{std::numeric_limits<double>::infinity(), SurfaceId{}};
    for (std::size_t next = 0; next < flood_.size(); ++next) {
        const SurfaceId id = flood_[next];
        const double gap = distance(mesh.surface(id).nearest(entry.point, mesh.profile()), entry.point);
        if (mesh.surface(id).kind == SurfaceKind::Floor)
            best = std::min(best, {gap + (graph.islandOf(id) == island ? 0 : strandingPenalty), id});
        for (const Graph::Departure& departure : graph.departuresFrom(id))
            if (const SurfaceId to = graph.node(departure.to).surface; !flooded_[to.index()]) {
                flooded_[to.index()] = true;
                flood_.push_back(to);
            }
    }
    const Vec2 point =
        best.second.valid() ? mesh.surface(best.second).nearest(entry.point, mesh.profile()) : entry.point;
    if (!entry.nearest.full()) entry.nearest.push({island, point});
    return point;
}

} // namespace ledgehound
