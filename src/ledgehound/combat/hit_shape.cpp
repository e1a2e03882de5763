#include <ledgehound/combat/attack_selector.hpp>
#include <ledgehound/combat/hit_shape.hpp>

namespace ledgehound {

Box HitShape::bounds() const {
    const Box whole = coreBox.expanded(radius);
    return {{clipXRange.clamp(whole.min.x), whole.min.y}, {clipXRange.clamp(whole.max.x), whole.max.y}};
}

bool HitShape::overlaps(const Box& box) const {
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
    if (exposed({acrossTarget.clamp(coreBox.centre().x), upTarget.clamp(coreBox.centre().y)})) return true;
    for (const double x : {acrossTarget.min, acrossTarget.middle(), acrossTarget.max})
        for (const double y : {upTarget.min, upTarget.middle(), upTarget.max})
            if (exposed({x, y})) return true;
    return false;
}

std::optional<HitShape> computeHitShape(const AbilityParams& params, const Body& body, Facing facing) {
    if (!EnumSet{AbilityEffect::Melee, AbilityEffect::Charge, AbilityEffect::Leap}.has(params.effect))
        return std::nullopt;
    if (params.hitSize != Vec2{})
        return HitShape{Box::fromCentre(body.centre() + mirrorByFacing(params.hitOffset, facing), params.hitSize)};
    if (params.effect == AbilityEffect::Charge) return HitShape{body.box().expanded(bodyContactMargin)};
    if (params.effect == AbilityEffect::Leap)
        return HitShape{body.box().expanded({params.reach + bodyContactMargin, 0})};
    const Vec2 centre = triggerRangeCentre(params.triggerRange, body.centre(), facing);
    HitShape circle{{centre, centre}, params.triggerRange.radius + params.reach};
    if (params.triggerRange.offset.x > 0)
        (facing == Facing::Right ? circle.clipXRange.min : circle.clipXRange.max) = body.position.x;
    return circle;
}

} // namespace ledgehound
