#include <ledgehound/combat/parts.hpp>
#include <ledgehound/core/rotation.hpp>

namespace ledgehound {

Box computePartBox(const PartDef& part, const Body& body, Facing facing, Tick now) {
    const Vec2 offset = part.spinRate == 0
                            ? part.offset
                            : rotate(part.offset, rotationByDegrees(std::fmod(part.spinRate * secondsIn(now), 360)));
    return Box::fromCentre(body.centre() + mirrorByFacing(offset, facing), part.size);
}

Box computeHurtBounds(const Actor& actor, std::span<const PartDef> parts, Tick now) {
    Box bounds = actor.body.box();
    for (PartId part{0}; part.index() < parts.size(); ++part.value)
        if (actor.blocks.presentParts.has(part.value))
            bounds = bounds.expandedToInclude(computePartBox(parts[part.index()], actor.body, actor.facing, now));
    return bounds;
}

std::optional<HurtBox> findStruckHurtBox(const Actor& actor, std::span<const PartDef> parts, Tick now, double attackerX,
                                         FunctionRef<bool(const Box&)> touches) {
    const Box body = actor.body.box();
    const bool touchesBody = touches(body);
    const double x = actor.body.position.x;
    for (PartId part{0}; part.index() < parts.size(); ++part.value) {
        if (!actor.blocks.presentParts.has(part.value)) continue;
        const Box box = computePartBox(parts[part.index()], actor.body, actor.facing, now);
        const bool onFarSide = attackerX < x ? box.min.x >= x : box.max.x <= x;
        if (!(touchesBody && onFarSide) && touches(box)) return HurtBox{part, box};
    }
    return touchesBody ? std::optional{HurtBox{{}, body}} : std::nullopt;
}

} // namespace ledgehound
