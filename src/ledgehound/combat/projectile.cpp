#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/combat/projectile.hpp>

namespace ledgehound {
namespace {

/// The fractions of `motion` for which a coordinate that starts at `from` is within `range`.
Range fractionsWithinRange(Range range, double from, double motion) {
    if (motion == 0) return range.contains(from) ? Range{0, 1} : Range{1, 0};
    const double first = (range.min - from) / motion;
    const double second = (range.max - from) / motion;
    return {std::min(first, second), std::max(first, second)};
}

/// A shot may have ended on a wall's very face, from which a ray could go either way.
Box hitSourceBoxAt(const Projectile& shot, double fraction) {
    const Vec2 travelled = shot.position - shot.previousPosition;
    const Vec2 point =
        shot.previousPosition + normalized(travelled) * std::max(0.0, length(travelled) * fraction - bodyContactMargin);
    return {point, point};
}

} // namespace

std::optional<double> Projectile::findSweptHitFraction(const Box& box, const Terrain& terrain) const {
    const Box target = box.expanded(radius);
    const Vec2 motion = position - previousPosition;
    const Range inside = Range{0, 1}
                             .intersection(fractionsWithinRange(target.xs(), previousPosition.x, motion.x))
                             .intersection(fractionsWithinRange(target.ys(), previousPosition.y, motion.y));
    if (inside.empty()) return std::nullopt;
    for (const double fraction : {inside.min, inside.max})
        if (hasLineOfEffect(hitSourceBoxAt(*this, fraction), box, terrain)) return fraction;
    return std::nullopt;
}

bool Projectile::blastHits(const Box& box, const Terrain& terrain) const {
    if (blastRadius == 0) return false;
    const Box centre{position, position};
    return HitShape{centre, blastRadius}.hits(box, hitSourceBoxAt(*this, 1), terrain) ||
           HitShape{centre.expanded(radius + bodyContactMargin)}.hits(box, hitSourceBoxAt(*this, 1), terrain);
}

} // namespace ledgehound
