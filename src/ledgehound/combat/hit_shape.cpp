#include <ledgehound/combat/attack_selector.hpp>
#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/core/rotation.hpp>

namespace ledgehound {

namespace {

/// Half the extent of a turned box, along both axes.
Vec2 turnedHalfSize(Vec2 size, Vec2 rotation) {
    const Vec2 axis{std::abs(rotation.x), std::abs(rotation.y)};
    return Vec2{dot(size, axis), dot(size, {axis.y, axis.x})} / 2;
}

/// The point of a turned core that is nearest to `point`.
Vec2 nearestPointOfCore(const HitShape& shape, Vec2 point) {
    const Vec2 centre = shape.coreBox.centre();
    return centre +
           rotate(shape.coreBox.clamp(centre + rotate(point - centre, inverseRotation(shape.rotation))) - centre,
                  shape.rotation);
}

} // namespace

std::array<Vec2, 4> HitShape::coreCorners() const {
    std::array<Vec2, 4> corners = coreBox.corners();
    for (Vec2& corner : corners) corner = coreBox.centre() + rotate(corner - coreBox.centre(), rotation);
    return corners;
}

Box HitShape::bounds() const {
    if (isTurned()) return Box::fromCentre(coreBox.centre(), turnedHalfSize(coreBox.size(), rotation) * 2);
    const Box whole = coreBox.expanded(radius);
    return {{clipXRange.clamp(whole.min.x), whole.min.y}, {clipXRange.clamp(whole.max.x), whole.max.y}};
}

bool HitShape::overlaps(const Box& box) const {
    if (isTurned()) {
        // Two boxes overlap unless an axis of one of them separates them.
        const Vec2 centre = coreBox.centre() + rotate(box.centre() - coreBox.centre(), inverseRotation(rotation));
        return bounds().overlaps(box) &&
               coreBox.overlaps(Box::fromCentre(centre, turnedHalfSize(box.size(), rotation) * 2));
    }
    const Range inside = box.xs().intersection(clipXRange);
    if (inside.empty()) return false;
    if (radius == 0) return coreBox.overlaps(box);
    const Vec2 gap{std::max({inside.min - coreBox.max.x, coreBox.min.x - inside.max, 0.0}),
                   std::max({box.min.y - coreBox.max.y, coreBox.min.y - box.max.y, 0.0})};
    return length(gap) <= radius;
}

bool HitShape::hits(const Box& target, const Box& source, const Terrain& terrain) const {
    if (!overlaps(target)) return false;
    // Lines start and end a little inside the boxes, which may rest against a wall.
    constexpr double inset = 0.01;
    const Range acrossTarget = target.xs().intersection(bounds().xs()).inset(inset);
    const Range upTarget = target.ys().intersection(bounds().ys()).inset(inset);
    const auto exposed = [&](Vec2 point) {
        const Vec2 from{source.xs().inset(inset).clamp(point.x), source.ys().inset(inset).clamp(point.y)};
        return overlaps(Box{point, point}.expanded(2 * inset)) && !terrain.isLineBlocked(from, point, wallMaterials);
    };
    if (isTurned()) {
        // A thin beam may pass between the points that are tried below.
        const Vec2 touched = target.clamp(nearestPointOfCore(*this, target.centre()));
        const Vec2 point{acrossTarget.clamp(touched.x), upTarget.clamp(touched.y)};
        return !terrain.isLineBlocked(source.centre(), point, wallMaterials);
    }
    if (exposed({acrossTarget.clamp(coreBox.centre().x), upTarget.clamp(coreBox.centre().y)})) return true;
    for (const double x : {acrossTarget.min, acrossTarget.middle(), acrossTarget.max})
        for (const double y : {upTarget.min, upTarget.middle(), upTarget.max})
            if (exposed({x, y})) return true;
    return false;
}

} // namespace ledgehound
