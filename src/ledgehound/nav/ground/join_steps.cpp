#include <ledgehound/nav/ground/join_steps.hpp>
#include <ledgehound/physics/step_finder.hpp>

#include <limits>

namespace ledgehound {
namespace {

/// How far from the top of a step the floor on it may begin.
constexpr double stepTopTolerance = 1e-3;

/// As in `Surface::endIsLedge`: 0 is the left end, and 1 the right.
std::size_t endIndexToward(double direction) { return direction > 0 ? 1 : 0; }
Vec2 floorEndPoint(const Surface& floor, double direction) {
    return direction > 0 ? floor.points.back() : floor.points.front();
}

/// Finds the steps that lead safely to the end of a floor.
class FloorStepFinder {
public:
    struct FloorStep {
        std::size_t upper = 0;
        StepPath path;
    };

    FloorStepFinder(std::span<const Surface> floors, const Terrain& terrain, const AgentParams& profile)
        : floors_(floors), profile_(profile), collision_(terrain) {
        std::vector<Box> tips;
        for (const Surface& floor : floors)
            for (const double direction : {-1.0, 1.0})
                tips.push_back({floorEndPoint(floor, direction), floorEndPoint(floor, direction)});
        floorEnds_ = {tips, terrain.size()};
    }

    std::optional<FloorStep> findStepFrom(Vec2 foot, double direction) {
        const auto path = StepFinder{profile_.size, profile_.motorParams, collision_}.findStepUpPath(foot, direction);
        if (!path || !isHazardFree(*path)) return std::nullopt;
        std::optional<FloorStep> floorStep;
        double nearest = std::numeric_limits<double>::infinity();
        floorEnds_.forEachIn(Box{path->back(), path->back()}.expanded(stepTopTolerance), [&](std::size_t tip) {
            const Surface& upper = floors_[tip / 2];
            const double gap = distance(floorEndPoint(upper, -direction), path->back());
            if (tip % 2 != endIndexToward(-direction) || upper.extent().size() <= stepTopTolerance || gap >= nearest)
                return;
            nearest = gap;
            floorStep = FloorStep{tip / 2, *path};
        });
        return floorStep;
    }

private:
    bool isHazardFree(const StepPath& path) {
        for (std::size_t index = 1; index < path.size(); ++index) {
            const Box body = Box::fromFeet(path[index - 1], profile_.size);
            const Vec2 motion = path[index] - path[index - 1];
            for (const Edge& edge : collision_.edgesNear(body.expandedToInclude(body.translated(motion))))
                if (avoidedMaterials.has(edge.material) &&
                    !sweepBoxAgainstEdge(body, motion, edge).overlapTimes.intersection({0, 1}).empty())
                    return false;
        }
        return true;
    }

    std::span<const Surface> floors_;
    const AgentParams& profile_;
    CollisionQuery collision_;
    GridIndex floorEnds_;
};

/// The x at which a body steps up onto a one-way platform, and the way that it then walks.
using OneWayStep = std::pair<double, double>;

/// Those along each floor.
std::vector<std::vector<OneWayStep>> findOneWaySteps(std::span<const Surface> floors, const Terrain& terrain,
                                                     const AgentParams& profile) {
    std::vector<Box> bounds(floors.size());
    std::ranges::transform(floors, bounds.begin(), &Surface::bounds);
    const GridIndex grid{bounds, terrain.size()};
    FloorStepFinder stepFinder{floors, terrain, profile};
    std::vector<std::vector<OneWayStep>> found(floors.size());
    const auto addUnder = [&](Vec2 end, double direction) {
        const Vec2 top = end - Vec2{direction * profile.size.x / 2, 0};
        const Box under{top - Vec2{0, profile.motorParams.stepHeight + contactEpsilon}, top - Vec2{0, contactEpsilon}};
        grid.forEachIn(under, [&](std::size_t index) {
            const Vec2 foot = floors[index].at(top.x);
            if (floors[index].extent().expanded(-stepTopTolerance).contains(top.x) && under.contains(foot) &&
                stepFinder.findStepFrom(foot, direction))
                found[index].emplace_back(top.x, direction);
        });
    };
    for (const Edge& edge : terrain.edges())
        if (edge.material == TerrainMaterial::OneWay) {
            addUnder(edge.b, 1);
            addUnder(edge.a, -1);
        }
    return found;
}

std::vector<Surface> splitAtOneWaySteps(std::span<const Surface> floors, const Terrain& terrain,
                                        const AgentParams& profile) {
    std::vector<std::vector<OneWayStep>> cuts = findOneWaySteps(floors, terrain, profile);
    std::vector<Surface> parts;
    for (std::size_t index = 0; index < floors.size(); ++index) {
        const Surface& floor = floors[index];
        std::ranges::sort(cuts[index]);
        parts.push_back({.points = {floor.points.front()}, .endIsLedge = {floor.endIsLedge[0], true}});
        auto point = floor.points.begin() + 1;
        for (const auto& [x, direction] : cuts[index]) {
            // What goes on under the platform begins a little later, so a body at the step's foot is not on that.
            const Range gap = Range{x, x}.expandedToInclude(x + direction * stepTopTolerance / 2);
            if (gap.min <= parts.back().points.front().x) continue;
            for (; point->x <= gap.max; ++point)
                if (point->x < gap.min) parts.back().points.push_back(*point);
            parts.back().points.push_back(floor.at(gap.min));
            parts.push_back({.points = {floor.at(gap.max)}, .endIsLedge = {true, true}});
        }
        parts.back().points.insert(parts.back().points.end(), point, floor.points.end());
        parts.back().endIsLedge[1] = floor.endIsLedge[1];
    }
    return parts;
}

/// Carries the lower floor up the step, and begins the upper one just past it. No part is quite upright, so that a
/// floor still has one height at each x.
void connectAtStep(Surface& lower, Surface& upper, const StepPath& path, double direction) {
    double x = floorEndPoint(lower, direction).x;
    const auto beyond = [&](double wanted) {
        return x = direction * std::max(direction * wanted, direction * x + stepTopMargin);
    };
    for (std::size_t index = 1; index + 1 < path.size(); ++index)
        lower.points.insert(direction > 0 ? lower.points.end() : lower.points.begin(),
                            {beyond(path[index].x), path[index].y});
    const Vec2 start = upper.at(beyond(path.back().x + direction * stepTopMargin));
    std::erase_if(upper.points, [&](Vec2 point) { return (point.x - start.x) * direction <= 0; });
    upper.points.insert(direction > 0 ? upper.points.begin() : upper.points.end(), start);
}

} // namespace

std::vector<Surface> joinFloorsAtSteps(std::vector<Surface> floors, const Terrain& terrain,
                                       const AgentParams& profile) {
    floors = splitAtOneWaySteps(floors, terrain, profile);
    struct Step {
        std::size_t lower = 0;
        double direction = 0;
        FloorStepFinder::FloorStep floorStep;
    };
    std::vector<Step> steps;
    FloorStepFinder stepFinder{floors, terrain, profile};
    for (std::size_t index = 0; index < floors.size(); ++index)
        for (const double direction : {-1.0, 1.0})
            if (const auto floorStep = stepFinder.findStepFrom(floorEndPoint(floors[index], direction), direction);
                floorStep && floorStep->upper != index)
                steps.push_back({index, direction, *floorStep});

    // Where several floors lead up to one, a body that walks back comes down on the highest.
    std::ranges::stable_sort(steps, {}, [](const Step& step) { return -step.floorStep.path[0].y; });
    std::vector<std::array<std::optional<std::size_t>, 2>> neighbours(floors.size());
    for (const auto& [lower, direction, floorStep] : steps) {
        auto& above = neighbours[lower][endIndexToward(direction)];
        auto& below = neighbours[floorStep.upper][endIndexToward(-direction)];
        if (above || below) continue;
        above = floorStep.upper;
        below = lower;
        connectAtStep(floors[lower], floors[floorStep.upper], floorStep.path, direction);
    }

    std::vector<Surface> whole;
    for (std::size_t first = 0; first < floors.size(); ++first) {
        if (neighbours[first][0]) continue;
        Surface& floor = whole.emplace_back(std::move(floors[first]));
        for (auto next = neighbours[first][1]; next; next = neighbours[*next][1]) {
            floor.points.insert(floor.points.end(), floors[*next].points.begin(), floors[*next].points.end());
            floor.endIsLedge[1] = floors[*next].endIsLedge[1];
        }
    }
    return whole;
}

} // namespace ledgehound
