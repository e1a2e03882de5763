#include <ledgehound/nav/query/safe_place.hpp>

namespace ledgehound {
namespace {

/// Places are tried on a grid with this many steps to the radius.
constexpr int placeSearchSteps = 16;
/// A place on a floor is this far from hazards to either side, so that a first step does not hurt.
constexpr double hazardClearance = 0.2;
/// A point on a floor may lie slightly under it.
constexpr Vec2 aboveFloor{0, 0.1};

/// The points of the grid within a radius of 1, the nearest first.
std::span<const Vec2> offsetsByDistance() {
    static const std::vector<Vec2> offsets = [] {
        std::vector<Vec2> all;
        for (int y = placeSearchSteps; y >= -placeSearchSteps; --y)
            for (int x = -placeSearchSteps; x <= placeSearchSteps; ++x)
                if (x * x + y * y <= placeSearchSteps * placeSearchSteps)
                    all.push_back(Vec2{1.0 * x, 1.0 * y} / placeSearchSteps);
        std::ranges::stable_sort(all, {}, [](Vec2 offset) { return dot(offset, offset); });
        return all;
    }();
    return offsets;
}

class SafePlaceSearch {
public:
    SafePlaceSearch(const SafePlaceRequest& request, const AgentParams& profile, const Terrain& terrain)
        : request_(request), profile_(profile), terrain_(terrain),
          originInWall_(wallMaterials.without(terrain.materialsAt(request.sameSideAs)) != wallMaterials) {}

    std::optional<Vec2> run() const {
        if (request_.groundRequirement != GroundRequirement::Floor)
            if (const auto fit = terrain_.findNearestFit(request_.desiredPosition, profile_.size);
                fit && isAcceptable(*fit) &&
                (request_.groundRequirement == GroundRequirement::None || landsUnhurt(*fit)))
                return fit;
        for (const Vec2 offset : offsetsByDistance()) {
            const Vec2 point = request_.desiredPosition + offset * request_.searchRadius;
            const auto feet = request_.groundRequirement == GroundRequirement::None
                                  ? point
                                  : findStandingPointBelow(point, request_.searchRadius);
            if (feet && isAcceptable(*feet)) return feet;
        }
        return std::nullopt;
    }

private:
    Box boxAt(Vec2 feet) const { return Box::fromFeet(feet, profile_.size); }

    /// The first wall on the way from the origin, apart from the one that it is inside.
    bool hasWallBetween(Vec2 point) const {
        Vec2 from = request_.sameSideAs;
        if (const auto exit = originInWall_ ? terrain_.raycast(from, point, wallMaterials) : std::nullopt)
            from = exit->point;
        return terrain_.isLineBlocked(from, point, wallMaterials);
    }

    bool isAcceptable(Vec2 feet) const {
        const Box box = boxAt(feet);
        const auto overlaps = [&](const Box& other) { return other.expanded(-0.01).overlaps(box); };
        return feet.y > -contactEpsilon && std::ranges::none_of(request_.occupiedBoxes, overlaps) &&
               !hasWallBetween(box.centre()) && terrain_.fits(box) &&
               !terrain_.overlaps(box, request_.materialsToAvoid);
    }

    /// Where it stands with the middle of its feet over the first floor within `depth` under `point`.
    std::optional<Vec2> findStandingPointBelow(Vec2 point, double depth) const {
        const auto floor = terrain_.raycast(point + aboveFloor, point - Vec2{0, depth}, floorMaterials);
        if (!floor || !profile_.motorParams.canStandOn(floor->normal)) return std::nullopt;
        // On a slope it rests on its uphill corner.
        const Vec2 feet = floor->point + Vec2{0, profile_.size.x / 2 * std::abs(floor->normal.x) / floor->normal.y};
        if (terrain_.overlaps(boxAt(feet).expanded({hazardClearance, 0}), request_.materialsToAvoid))
            return std::nullopt;
        return feet;
    }

    /// It would come down on one of its corners, or between them, and pass through nothing that it avoids.
    bool landsUnhurt(Vec2 feet) const {
        const Box box = boxAt(feet);
        std::optional<double> highest;
        for (const double x : {box.xs().inset(0.01).min, feet.x, box.xs().inset(0.01).max})
            if (const auto floor = terrain_.raycast(Vec2{x, feet.y} + aboveFloor, {x, -1}, floorMaterials))
                highest = std::max(highest.value_or(floor->point.y), floor->point.y);
        return highest && !terrain_.overlaps(box.expandedToInclude(Vec2{feet.x, *highest}), request_.materialsToAvoid);
    }

    const SafePlaceRequest& request_;
    const AgentParams& profile_;
    const Terrain& terrain_;
    bool originInWall_;
};

} // namespace

std::optional<Vec2> findSafePlace(const SafePlaceRequest& request, const AgentParams& profile, const Terrain& terrain) {
    return SafePlaceSearch{request, profile, terrain}.run();
}

} // namespace ledgehound
