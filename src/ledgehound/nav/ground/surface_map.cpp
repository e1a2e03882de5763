#include <ledgehound/nav/ground/surface_map.hpp>

namespace ledgehound {
namespace {

/// How far from a surface the feet may be found and still be on it.
constexpr double onSurfaceTolerance = 2e-3;

} // namespace

SurfaceMap::SurfaceMap(const Terrain& terrain, const AgentParams& profile)
    : terrain_(&terrain), profile_(profile), surfaces_(findSurfaces(terrain, profile)) {
    std::vector<Box> bounds(surfaces_.size());
    std::ranges::transform(surfaces_, bounds.begin(),
                           [](const Surface& surface) { return surface.bounds().expanded(onSurfaceTolerance); });
    surfaceGrid_ = {bounds, terrain.size()};
}

std::optional<SurfacePoint> SurfaceMap::at(Vec2 feet, SurfaceKind kind) const {
    Box area{feet, feet};
    if (kind == SurfaceKind::Ladder) {
        const Box* ladder = terrain_->ladderAt(feet, profile_.size);
        if (!ladder) return std::nullopt;
        area = {{ladder->min.x, feet.y}, {ladder->max.x, feet.y}};
    }
    std::optional<SurfacePoint> best;
    forEachIn(area, [&](SurfaceId id) {
        const Surface& surface = (*this)[id];
        if (surface.kind != kind) return;
        const Vec2 point = surface.at(surface.along(feet));
        if (std::abs(point.y - feet.y) <= onSurfaceTolerance &&
            (!best || distance(point, feet) < distance(best->at, feet)))
            best = SurfacePoint{id, point};
    });
    return best;
}

SurfaceId SurfaceMap::platformSurface(PlatformId platform, std::size_t stop) const {
    const Vec2 middle = terrain_->platforms()[platform.index()].stops()[stop].at;
    SurfaceId found;
    forEachIn({middle, middle}, [&](SurfaceId id) {
        if ((*this)[id].platform == platform && (*this)[id].platformStopIndex == stop) found = id;
    });
    return found;
}

std::optional<SurfacePoint> SurfaceMap::locateBody(const Body& body, Tick tick) const {
    if (body.groundContact == GroundContact::Air) return std::nullopt;
    if (!body.platform.valid() || body.platform.index() >= terrain_->platforms().size()) {
        const auto spot = at(body.position, body.climbing() ? SurfaceKind::Ladder : SurfaceKind::Floor);
        // Without its safety margin, a body stands nearer to a wall and lower on a slope.
        return spot || body.climbing() || profile_.widthMargin == 0 ? spot
                                                                    : nearest(body.position, profile_.widthMargin);
    }
    const MovingPlatform& platform = terrain_->platforms()[body.platform.index()];
    const std::size_t stop = platform.stopIndexAt(tick);
    const SurfaceId id = platformSurface(body.platform, stop);
    if (!id.valid()) return std::nullopt;
    return SurfacePoint{id,
                        (*this)[id].at(body.position.x - platform.positionAt(tick).x + platform.stops()[stop].at.x)};
}

std::optional<SurfacePoint> SurfaceMap::floorBelow(Vec2 point) const {
    const auto ground = terrain_->raycast(point + Vec2{0, onSurfaceTolerance}, {point.x, -1}, floorMaterials);
    const double lowest = ground ? ground->point.y : -1;
    // On a slope the feet are above the ground under their middle.
    const double lift =
        ground ? profile_.size.x / 2 *
                     std::min(profile_.motorParams.maxSlopeGradient, std::abs(ground->normal.x / ground->normal.y))
               : 0;
    const auto highestIn = [&](Range heights) {
        std::optional<SurfacePoint> highest;
        forEachIn({{point.x, heights.min}, {point.x, heights.max}}, [&](SurfaceId id) {
            const Vec2 spot = (*this)[id].at(point.x);
            if ((*this)[id].kind == SurfaceKind::Floor && heights.contains(spot.y) &&
                (!highest || spot.y > highest->at.y))
                highest = SurfacePoint{id, spot};
        });
        return highest;
    };
    std::optional<SurfacePoint> best =
        highestIn(Range{lowest, std::max(point.y, lowest + lift)}.expanded(onSurfaceTolerance));
    // Beside a step they are on top of it.
    if (!best && ground)
        best = highestIn({lowest, lowest + lift + profile_.motorParams.stepHeight + onSurfaceTolerance});
    // A point by a wall, or by a step, stands for the nearest place that the body can take.
    return best || !ground ? best
                           : nearest(ground->point, profile_.size.x / 2 + hazardMargin + lift + onSurfaceTolerance);
}

std::optional<SurfacePoint> SurfaceMap::nearest(Vec2 point, double radius) const {
    std::optional<SurfacePoint> best;
    forEachIn(Box{point, point}.expanded(radius), [&](SurfaceId id) {
        const Vec2 spot = (*this)[id].at(point.x);
        if ((*this)[id].kind != SurfaceKind::Floor || distance(spot, point) > radius) return;
        radius = distance(spot, point);
        best = SurfacePoint{id, spot};
    });
    return best;
}

} // namespace ledgehound
