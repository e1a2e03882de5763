#include <ledgehound/nav/join_steps.hpp>
#include <ledgehound/physics/step.hpp>

#include <limits>

namespace ledgehound {
namespace {

/// How far from the top of a lip the floor on it may begin.
constexpr double topSlack = 1e-3;

/// As in `Surface::ledge`: 0 is the left end, and 1 the right.
std::size_t endToward(double way) { return way > 0 ? 1 : 0; }
Vec2 tipOf(const Surface& floor, double way) { return way > 0 ? floor.points.back() : floor.points.front(); }

/// Finds the lips that lead safely to the end of a floor.
class LipFinder {
public:
    struct Lip {
        std::size_t upper = 0;
        StepPath path;
    };

    LipFinder(std::span<const Surface> floors, const Terrain& terrain, const Profile& profile)
        : floors_(floors), profile_(profile), around_(terrain) {
        std::vector<Box> tips;
        for (const Surface& floor : floors)
            for (const double way : {-1.0, 1.0}) tips.push_back({tipOf(floor, way), tipOf(floor, way)});
        tips_ = {tips, terrain.size()};
    }

    std::optional<Lip> from(Vec2 foot, double way) {
        const auto path = StepFinder{profile_.size, profile_.gait, around_}.stepUp(foot, way);
        if (!path || !safe(*path)) return std::nullopt;
        std::optional<Lip> lip;
        double nearest = std::numeric_limits<double>::infinity();
        tips_.forEachIn(Box{path->back(), path->back()}.grown(topSlack), [&](std::size_t tip) {
            const Surface& upper = floors_[tip / 2];
            const double gap = distance(tipOf(upper, -way), path->back());
            if (tip % 2 != endToward(-way) || upper.extent().size() <= topSlack || gap >= nearest) return;
            nearest = gap;
            lip = Lip{tip / 2, *path};
        });
        return lip;
    }

private:
    bool safe(const StepPath& path) {
        for (std::size_t index = 1; index < path.size(); ++index) {
            const Box body = Box::standingAt(path[index - 1], profile_.size);
            const Vec2 motion = path[index] - path[index - 1];
            for (const Edge& edge : around_.near(body.including(body.moved(motion))))
                if (shunned.has(edge.material) && !passage(body, motion, edge).during.within({0, 1}).empty())
                    return false;
        }
        return true;
    }

    std::span<const Surface> floors_;
    const Profile& profile_;
    Surroundings around_;
    GridIndex tips_;
};

/// The x at which a body steps up onto a one-way platform, and the way that it then walks.
using OneWayLip = std::pair<double, double>;

/// Those along each floor.
std::vector<std::vector<OneWayLip>> oneWayLipsOf(std::span<const Surface> floors, const Terrain& terrain,
                                                 const Profile& profile) {
    std::vector<Box> bounds(floors.size());
    std::ranges::transform(floors, bounds.begin(), &Surface::bounds);
    const GridIndex grid{bounds, terrain.size()};
    LipFinder lips{floors, terrain, profile};
    std::vector<std::vector<OneWayLip>> found(floors.size());
    const auto addUnder = [&](Vec2 end, double way) {
        const Vec2 top = end - Vec2{way * profile.size.x / 2, 0};
        const Box under{top - Vec2{0, profile.gait.stepHeight + touching}, top - Vec2{0, touching}};
        grid.forEachIn(under, [&](std::size_t index) {
            const Vec2 foot = floors[index].at(top.x);
            if (floors[index].extent().grown(-topSlack).contains(top.x) && under.contains(foot) && lips.from(foot, way))
                found[index].emplace_back(top.x, way);
        });
    };
    for (const Edge& edge : terrain.edges())
        if (edge.material == Material::OneWay) {
            addUnder(edge.b, 1);
            addUnder(edge.a, -1);
        }
    return found;
}

std::vector<Surface> cutAtOneWayLips(std::span<const Surface> floors, const Terrain& terrain, const Profile& profile) {
    std::vector<std::vector<OneWayLip>> cuts = oneWayLipsOf(floors, terrain, profile);
    std::vector<Surface> parts;
    for (std::size_t index = 0; index < floors.size(); ++index) {
        const Surface& floor = floors[index];
        std::ranges::sort(cuts[index]);
        parts.push_back({.points = {floor.points.front()}, .ledge = {floor.ledge[0], true}});
        auto point = floor.points.begin() + 1;
        for (const auto& [x, way] : cuts[index]) {
            // What goes on under the platform begins a little later, so a body at the lip's foot is not on that.
            const Range gap = Range{x, x}.including(x + way * topSlack / 2);
            if (gap.min <= parts.back().points.front().x) continue;
            for (; point->x <= gap.max; ++point)
                if (point->x < gap.min) parts.back().points.push_back(*point);
            parts.back().points.push_back(floor.at(gap.min));
            parts.push_back({.points = {floor.at(gap.max)}, .ledge = {true, true}});
        }
        parts.back().points.insert(parts.back().points.end(), point, floor.points.end());
        parts.back().ledge[1] = floor.ledge[1];
    }
    return parts;
}

/// Carries the lower floor up the lip, and begins the upper one just past it. No part is quite upright, so that a floor
/// still has one height at each x.
void meetAtLip(Surface& lower, Surface& upper, const StepPath& path, double way) {
    double x = tipOf(lower, way).x;
    const auto beyond = [&](double wanted) { return x = way * std::max(way * wanted, way * x + stepOverlap); };
    for (std::size_t index = 1; index + 1 < path.size(); ++index)
        lower.points.insert(way > 0 ? lower.points.end() : lower.points.begin(),
                            {beyond(path[index].x), path[index].y});
    const Vec2 start = upper.at(beyond(path.back().x + way * stepOverlap));
    std::erase_if(upper.points, [&](Vec2 point) { return (point.x - start.x) * way <= 0; });
    upper.points.insert(way > 0 ? upper.points.begin() : upper.points.end(), start);
}

} // namespace

std::vector<Surface> joinSteps(std::vector<Surface> floors, const Terrain& terrain, const Profile& profile) {
    floors = cutAtOneWayLips(floors, terrain, profile);
    struct Step {
        std::size_t lower = 0;
        double way = 0;
        LipFinder::Lip lip;
    };
    std::vector<Step> steps;
    LipFinder lips{floors, terrain, profile};
    for (std::size_t index = 0; index < floors.size(); ++index)
        for (const double way : {-1.0, 1.0})
            if (const auto lip = lips.from(tipOf(floors[index], way), way); lip && lip->upper != index)
                steps.push_back({index, way, *lip});

    // Where several floors lead up to one, a body that walks back comes down on the highest.
    std::ranges::stable_sort(steps, {}, [](const Step& step) { return -step.lip.path[0].y; });
    std::vector<std::array<std::optional<std::size_t>, 2>> neighbours(floors.size());
    for (const auto& [lower, way, lip] : steps) {
        auto& above = neighbours[lower][endToward(way)];
        auto& below = neighbours[lip.upper][endToward(-way)];
        if (above || below) continue;
        above = lip.upper;
        below = lower;
        meetAtLip(floors[lower], floors[lip.upper], lip.path, way);
    }

    std::vector<Surface> whole;
    for (std::size_t first = 0; first < floors.size(); ++first) {
        if (neighbours[first][0]) continue;
        Surface& floor = whole.emplace_back(std::move(floors[first]));
        for (auto next = neighbours[first][1]; next; next = neighbours[*next][1]) {
            floor.points.insert(floor.points.end(), floors[*next].points.begin(), floors[*next].points.end());
            floor.ledge[1] = floors[*next].ledge[1];
        }
    }
    return whole;
}

} // namespace ledgehound
