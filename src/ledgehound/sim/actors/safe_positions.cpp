#include <ledgehound/nav/ground/surface_map.hpp>
#include <ledgehound/sim/actors/safe_positions.hpp>

namespace ledgehound {
namespace {

/// `pick` returns a point and a score for each floor that the player can use. Returns the point with the best score.
template <class Pick> std::optional<Vec2> findBestFloorPoint(const Data& data, const Terrain& terrain, Pick pick) {
    const AgentParams profile = makeAgentParams(data.player, data.game);
    const SurfaceMap map{terrain, profile};
    std::optional<Vec2> best;
    double bestScore = 0;
    for (const Surface& surface : map.all()) {
        if (surface.kind != SurfaceKind::Floor) continue;
        const auto [point, score] = pick(surface, surface.standableRange(profile));
        if (best && score <= bestScore) continue;
        best = point;
        bestScore = score;
    }
    return best;
}

} // namespace

Body makeBodyAtNearestFreePosition(Vec2 feet, Vec2 size, const Terrain& terrain) {
    const bool fits = terrain.fits(Box::fromFeet(feet, size));
    return {.position = fits ? feet : terrain.findNearestFit(feet, size).value_or(feet), .size = size};
}

std::optional<Vec2> findNearestSafePosition(const AgentParams& profile, Vec2 feet, GroundRequirement support,
                                            const Terrain& terrain) {
    const Vec2 centre = feet + Vec2{0, profile.size.y / 2};
    for (const double radius : {4, 16, 64})
        if (const auto place = findSafePlace(
                {.desiredPosition = feet, .sameSideAs = centre, .groundRequirement = support, .searchRadius = radius},
                profile, terrain))
            return place;
    return std::nullopt;
}

Body makeSafelyPlacedBody(const AgentParams& profile, Vec2 feet, GroundRequirement support, const Terrain& terrain) {
    if (!terrain.fits(Box::fromFeet(feet, profile.size))) {
        auto place = findNearestSafePosition(profile, feet, support, terrain);
        // A place over a pit is better than one on the other side of a wall.
        if (!place && support != GroundRequirement::None)
            place = findNearestSafePosition(profile, feet, GroundRequirement::None, terrain);
        feet = place.value_or(feet);
    }
    Body body = makeBodyAtNearestFreePosition(feet, profile.size, terrain);
    body.inHazard = terrain.overlaps(body.box(), {TerrainMaterial::Hazard});
    return body;
}

std::optional<Vec2> findSafeFloorBelow(const Box& box, CollisionQuery& collision) {
    const Vec2 fall{0, -(std::max(box.min.y, 0.0) + 1)};
    const auto contact = collision.sweep(box, fall);
    if (!contact) return std::nullopt;
    const Box landed = box.translated(fall * contact->fraction);
    if (collision.terrain().overlaps(landed, {TerrainMaterial::Hazard})) return std::nullopt;
    return Vec2{landed.centre().x, landed.min.y};
}

std::optional<Vec2> findNearestSafeFloor(Vec2 feet, const Data& data, const Terrain& terrain) {
    return findBestFloorPoint(data, terrain, [&](const Surface& floor, Range groundContact) {
        const Vec2 point = floor.at(groundContact.inset(data.player.size.x).clamp(feet.x));
        return std::pair{point, -distance(point, feet)};
    });
}

std::optional<Vec2> findWidestSafeFloor(const Content& content) {
    const Vec2 roomSize = content.atlas().terrain().size();
    return findBestFloorPoint(
        content.data(), content.atlas().terrain(), [&](const Surface& floor, Range groundContact) {
            // The top of a closed room's roof is a floor too, but is chosen last.
            const Vec2 point = floor.at(groundContact.middle());
            return std::pair{point, groundContact.size() - (point.y >= roomSize.y - contactEpsilon ? roomSize.x : 0)};
        });
}

} // namespace ledgehound
