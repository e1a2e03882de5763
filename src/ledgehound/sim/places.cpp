#include <ledgehound/nav/surface_map.hpp>
#include <ledgehound/sim/places.hpp>

namespace ledgehound {
namespace {

/// Of the point that `pick` takes from each of the player's floors, the one that it scores highest.
template <class Pick> std::optional<Vec2> bestFloor(const Data& data, const Terrain& terrain, Pick pick) {
    const Profile profile = profileOf(data.player, data.game);
    const SurfaceMap map{terrain, profile};
    std::optional<Vec2> best;
    double bestScore = 0;
    for (const Surface& surface : map.all()) {
        if (surface.kind != SurfaceKind::Floor) continue;
        const auto [point, score] = pick(surface, surface.footing(profile));
        if (best && score <= bestScore) continue;
        best = point;
        bestScore = score;
    }
    return best;
}

} // namespace

Body bodyAt(Vec2 feet, Vec2 size, const Terrain& terrain) {
    const bool fits = terrain.fits(Box::standingAt(feet, size));
    return {.position = fits ? feet : terrain.nearestFit(feet, size).value_or(feet), .size = size};
}

std::optional<Vec2> safePlaceFor(const Profile& profile, Vec2 feet, Support support, const Terrain& terrain) {
    const Vec2 centre = feet + Vec2{0, profile.size.y / 2};
    for (const double radius : {4, 16, 64})
        if (const auto place = findSafePlace({.wanted = feet, .origin = centre, .support = support, .radius = radius},
                                             profile, terrain))
            return place;
    return std::nullopt;
}

Body placedBody(const Profile& profile, Vec2 feet, Support support, const Terrain& terrain) {
    if (!terrain.fits(Box::standingAt(feet, profile.size))) {
        auto place = safePlaceFor(profile, feet, support, terrain);
        // Better over a pit than through a wall.
        if (!place && support != Support::None) place = safePlaceFor(profile, feet, Support::None, terrain);
        feet = place.value_or(feet);
    }
    Body body = bodyAt(feet, profile.size, terrain);
    body.inHazard = terrain.overlaps(body.box(), {Material::Hazard});
    return body;
}

std::optional<Vec2> safeFloorUnder(const Box& box, Surroundings& around) {
    const Vec2 fall{0, -(std::max(box.min.y, 0.0) + 1)};
    const auto contact = around.sweep(box, fall);
    if (!contact) return std::nullopt;
    const Box landed = box.moved(fall * contact->share);
    if (around.terrain().overlaps(landed, {Material::Hazard})) return std::nullopt;
    return Vec2{landed.centre().x, landed.min.y};
}

std::optional<Vec2> safeFloorNear(Vec2 feet, const Data& data, const Terrain& terrain) {
    return bestFloor(data, terrain, [&](const Surface& floor, Range footing) {
        const Vec2 point = floor.at(footing.inset(data.player.size.x).clamp(feet.x));
        return std::pair{point, -distance(point, feet)};
    });
}

std::optional<Vec2> widestSafeFloor(const Content& content) {
    const Vec2 roomSize = content.atlas().terrain().size();
    return bestFloor(content.data(), content.atlas().terrain(), [&](const Surface& floor, Range footing) {
        // The top of a closed room's roof is a floor too, but the last one to start on.
        const Vec2 point = floor.at(footing.middle());
        return std::pair{point, footing.size() - (point.y >= roomSize.y - touching ? roomSize.x : 0)};
    });
}

} // namespace ledgehound
