#include <ledgehound/physics/collision_query.hpp>

#include <tuple>

namespace ledgehound {
namespace {

std::optional<SweepContact> computeContact(const Box& box, Vec2 motion, const Edge& edge, OneWayMode oneWayMode) {
    const bool oneWay = edge.material == TerrainMaterial::OneWay;
    if (oneWay ? oneWayMode == OneWayMode::PassThrough
               : !wallMaterials.has(edge.material) || dot(motion, edge.normal) >= 0)
        return std::nullopt;
    const SweepInterval way = sweepBoxAgainstEdge(box, motion, edge);
    if (way.overlapTimes.empty() || way.overlapTimes.min > 1 || way.overlapTimes.max <= 0) return std::nullopt;
    const bool beganInside = !(way.entryTime * -dot(motion, way.normal) >= -2 * contactEpsilon);
    if (beganInside || (oneWay && way.normal.y <= 0)) return std::nullopt;
    Range faceYRange = edge.bounds.ys();
    if (way.normal.y == 0 && edge.normal.y != 0) {
        const double corner = (edge.a.x - edge.b.x) * way.normal.x > 0 ? edge.a.y : edge.b.y;
        faceYRange = {corner, corner};
    }
    return SweepContact{std::max(0.0, way.entryTime), way.normal, edge.material, edge.platform, faceYRange};
}

/// Among simultaneous contacts a floor comes first, and a fixed, solid floor before others, whatever the order of the
/// edges.
auto contactSortKey(const SweepContact& contact) {
    return std::tuple{contact.fraction, -contact.normal.y,       contact.normal.x,      contact.platform,
                      contact.material, -contact.faceYRange.max, contact.faceYRange.min};
}

} // namespace

void CollisionQuery::setTerrain(const Terrain& terrain) {
    terrain_ = &terrain;
    cachedArea_.reset();
}

void CollisionQuery::fetchEdges(const Box& area) {
    cachedArea_ = area;
    edges_.clear();
    // So that coming to a busier corner of the room does not allocate.
    constexpr std::size_t usualEdges = 64;
    edges_.reserve(usualEdges);
    terrain_->appendEdgesInArea(area, edges_);
}

std::optional<SweepContact> CollisionQuery::sweep(const Box& box, Vec2 motion, OneWayMode oneWayMode) {
    const Box swept = box.expandedToInclude(box.translated(motion));
    const Box pressed = swept.expanded(-contactEpsilon / 2);
    std::optional<SweepContact> first;
    const auto consider = [&](const Edge& edge) {
        if (!pressed.overlaps(edge.bounds)) return;
        const auto contact = computeContact(box, motion, edge, oneWayMode);
        if (contact && (!first || contactSortKey(*contact) < contactSortKey(*first))) first = contact;
    };
    for (const Edge& edge : edgesNear(swept)) consider(edge);
    for (const Edge& edge : extraEdges_) consider(edge);
    if (tick_)
        terrain_->forEachPlatformIn(swept, [&](const MovingPlatform& platform) { consider(platform.edgeAt(*tick_)); });
    return first;
}

bool CollisionQuery::overlapsEdgeOf(const Box& box, TerrainMaterials materials) {
    return std::ranges::any_of(edgesNear(box),
                               [&](const Edge& edge) { return materials.has(edge.material) && overlaps(box, edge); });
}

} // namespace ledgehound
