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

} // namespace

std::optional<double> Projectile::meets(const Box& box) const {
    const Box target = box.grown(radius);
    const Vec2 motion = position - previous;
    const Range inside = Range{0, 1}
                             .within(sharesWithin(target.xs(), previous.x, motion.x))
                             .within(sharesWithin(target.ys(), previous.y, motion.y));
    return inside.empty() ? std::nullopt : std::optional{inside.min};
}

} // namespace ledgehound
