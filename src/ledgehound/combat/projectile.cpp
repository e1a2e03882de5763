#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/combat/projectile.hpp>

namespace ledgehound {
namespace {

/// The shares of `motion` for which a coordinate that starts at `from` is within `range`.
Range sharesWithin(Range range, double from, double motion) {
    if (motion == 0) return range.contains(from) ? Range{0, 1} : Range{1, 0};
    const double first = (range.min - from) / motion;
    const double second = (range.max - from) / motion;
    return {std::min(first, second), std::max(first, second)};
}

/// A shot may have ended on a wall's very face, from which a ray could go either way.
Box sourceAt(const Projectile& shot, double share) {
    const Vec2 way = shot.position - shot.previous;
    const Vec2 point = shot.previous + normalized(way) * std::max(0.0, length(way) * share - touchMargin);
    return {point, point};
}

} // namespace

std::optional<double> Projectile::meets(const Box& box, const Terrain& terrain) const {
    const Box target = box.grown(radius);
    const Vec2 motion = position - previous;
    const Range inside = Range{0, 1}
                             .within(sharesWithin(target.xs(), previous.x, motion.x))
                             .within(sharesWithin(target.ys(), previous.y, motion.y));
    if (inside.empty()) return std::nullopt;
    for (const double share : {inside.min, inside.max})
        if (exposedTo(sourceAt(*this, share), box, terrain)) return share;
    return std::nullopt;
}

bool Projectile::blastHits(const Box& box, const Terrain& terrain) const {
    if (blastRadius == 0) return false;
    const Box centre{position, position};
    return HitShape{centre, blastRadius}.hits(box, sourceAt(*this, 1), terrain) ||
           HitShape{centre.grown(radius + touchMargin)}.hits(box, sourceAt(*this, 1), terrain);
}

} // namespace ledgehound
