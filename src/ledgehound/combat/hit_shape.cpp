#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/combat/selector.hpp>

namespace ledgehound {

bool HitShape::overlaps(const Box& box) const {
    if (radius == 0) return core.overlaps(box);
    const Vec2 gap{std::max({box.min.x - core.max.x, core.min.x - box.max.x, 0.0}),
                   std::max({box.min.y - core.max.y, core.min.y - box.max.y, 0.0})};
    return length(gap) <= radius;
}

std::optional<HitShape> hitShapeOf(const Technique& technique, const Body& body, Facing facing) {
    if (technique.effect == Effect::Projectile) return std::nullopt;
    if (technique.hitSize != Vec2{})
        return HitShape{Box::around(body.centre() + faced(technique.hitOffset, facing), technique.hitSize)};
    if (technique.effect == Effect::Charge) return HitShape{body.box().grown(touchMargin)};
    const Vec2 centre = triggerCentre(technique.trigger, body.centre(), facing);
    return HitShape{{centre, centre}, technique.trigger.radius + technique.reach};
}

} // namespace ledgehound
