#include <ledgehound/nav/surface_map.hpp>

namespace ledgehound {
namespace {

/// How far from a surface the feet may be found and still be on it.
constexpr double slack = 2e-3;

} // namespace

SurfaceMap::SurfaceMap(const Terrain& terrain, const Profile& profile)
    : terrain_(&terrain), profile_(profile), surfaces_(findSurfaces(terrain, profile)) {
    std::vector<Box> bounds(surfaces_.size());
    std::ranges::transform(surfaces_, bounds.begin(),
                           [](const Surface& surface) { return surface.bounds().grown(slack); });
    grid_ = {bounds, terrain.size()};
}

std::optional<Spot> SurfaceMap::at(Vec2 feet, SurfaceKind kind) const {
    Box area{feet, feet};
    if (kind == SurfaceKind::Ladder) {
        const Box* ladder = terrain_->ladderAt(feet, profile_.size);
        if (!ladder) return std::nullopt;
        area = {{ladder->min.x, feet.y}, {ladder->max.x, feet.y}};
    }
    std::optional<Spot> best;
    forEachIn(area, [&](SurfaceId id) {
        const Surface& surface = (*this)[id];
        if (surface.kind != kind) return;
        const Vec2 point = surface.at(surface.along(feet));
        if (std::abs(point.y - feet.y) <= slack && (!best || distance(point, feet) < distance(best->at, feet)))
            best = Spot{id, point};
    });
    return best;
}

SurfaceId SurfaceMap::deck(PlatformId platform, std::size_t call) const {
    const Vec2 middle = terrain_->platforms()[platform.index()].calls()[call].at;
    SurfaceId found;
    forEachIn({middle, middle}, [&](SurfaceId id) {
        if ((*this)[id].platform == platform && (*this)[id].call == call) found = id;
    });
    return found;
}

std::optional<Spot> SurfaceMap::of(const Body& body, Tick tick) const {
    if (body.footing == Footing::Air) return std::nullopt;
    if (!body.platform.valid() || body.platform.index() >= terrain_->platforms().size())
        return at(body.position, body.climbing() ? SurfaceKind::Ladder : SurfaceKind::Floor);
    const Platform& platform = terrain_->platforms()[body.platform.index()];
    const std::size_t call = platform.callAt(tick);
    const SurfaceId id = deck(body.platform, call);
    if (!id.valid()) return std::nullopt;
    return Spot{id, (*this)[id].at(body.position.x - platform.positionAt(tick).x + platform.calls()[call].at.x)};
}

std::optional<Spot> SurfaceMap::below(Vec2 point) const {
    const auto ground = terrain_->cast(point + Vec2{0, slack}, {point.x, -1}, supports);
    const double lowest = ground ? ground->point.y : -1;
    // On a slope the feet are above the ground under their middle.
    const double lift =
        ground ? profile_.size.x / 2 * std::min(profile_.gait.maxGrade, std::abs(ground->normal.x / ground->normal.y))
               : 0;
    const auto highestIn = [&](Range heights) {
        std::optional<Spot> highest;
        forEachIn({{point.x, heights.min}, {point.x, heights.max}}, [&](SurfaceId id) {
            const Vec2 spot = (*this)[id].at(point.x);
            if ((*this)[id].kind == SurfaceKind::Floor && heights.contains(spot.y) &&
                (!highest || spot.y > highest->at.y))
                highest = Spot{id, spot};
        });
        return highest;
    };
    std::optional<Spot> best = highestIn(Range{lowest, std::max(point.y, lowest + lift)}.grown(slack));
    // Beside a lip they are on top of it.
    if (!best && ground) best = highestIn({lowest, lowest + lift + profile_.gait.stepHeight + slack});
    // A point by a wall, or by a step, stands for the nearest place that the body can take.
    return best || !ground ? best : nearest(ground->point, profile_.size.x / 2 + hazardBerth + lift + slack);
}

std::optional<Spot> SurfaceMap::nearest(Vec2 point, double radius) const {
    std::optional<Spot> best;
    forEachIn(Box{point, point}.grown(radius), [&](SurfaceId id) {
        const Vec2 spot = (*this)[id].at(point.x);
        if ((*this)[id].kind != SurfaceKind::Floor || distance(spot, point) > radius) return;
        radius = distance(spot, point);
        best = Spot{id, spot};
    });
    return best;
}

} // namespace ledgehound
