#include <ledgehound/nav/agent/attack_ranges.hpp>

namespace ledgehound {
namespace {

/// How far inside a limit it stops, so that rounding or a small move of the target does not put it back outside.
constexpr double rangeMargin = 0.1;

bool isWithinAttackRange(const AttackRange& range, Vec2 centre, Facing facing, Vec2 target) {
    const double apart = distance(centre + mirrorByFacing(range.offset, facing), target);
    const double margin = std::min(rangeMargin, (range.radius - range.minRange) / 10);
    return apart <= range.radius - margin && (range.minRange == 0 || apart >= range.minRange + margin) &&
           (range.maxHeightGap == 0 || std::abs(target.y - centre.y) <= range.maxHeightGap);
}

} // namespace

double AttackRanges::radius(AttackRangeMask set) const {
    double farthest = (set & contactDamageRangeMask()) != 0 ? length(size + targetSize) : 0;
    for (std::size_t index = 0; index < ranges.size(); ++index)
        if ((set >> index & 1U) != 0)
            farthest = std::max(farthest, ranges[index].radius + length(ranges[index].offset));
    return farthest + std::abs(size.y - targetSize.y) / 2;
}

bool AttackRanges::canReach(AttackRangeMask set, Vec2 feet, Vec2 target, const Terrain& terrain) const {
    const Box body = Box::fromFeet(feet, size);
    const Box targetBox = Box::fromFeet(target, targetSize);
    if ((set & contactDamageRangeMask()) != 0 &&
        body.expanded(hasContactDamage ? Vec2{-rangeMargin, 0} : Vec2{2 * rangeMargin, 0}).overlaps(targetBox) &&
        !terrain.isLineBlocked(body.centre(), targetBox.centre(), wallMaterials))
        return true;

    const Facing facing = facingFromDirection(target.x - feet.x, Facing::Right);
    const auto sees = [&] {
        const Vec2 eye = computeEyePosition(body.centre(), mirrorByFacing(eyeOffset, facing), sightBlockers, terrain);
        return !terrain.isLineBlocked(eye, targetBox.centre(), sightBlockers);
    };
    for (std::size_t index = 0; index < ranges.size(); ++index) {
        if ((set >> index & 1U) == 0 || !isWithinAttackRange(ranges[index], body.centre(), facing, targetBox.centre()))
            continue;
        if (ranges[index].needsSight && !sees()) continue;
        if (!(*attackBlockedTest)(index, {.position = feet, .size = size}, facing, targetBox, terrain)) return true;
    }
    return false;
}

Vec2 computeEyePosition(Vec2 centre, Vec2 eyeOffset, TerrainMaterials blockers, const Terrain& terrain) {
    const Vec2 eye = centre + eyeOffset;
    const auto hit =
        terrain.isLineBlocked(centre, eye, blockers) ? terrain.raycast(centre, eye, blockers) : std::nullopt;
    return centre + eyeOffset * (hit ? hit->fraction * 0.95 : 1);
}

} // namespace ledgehound
