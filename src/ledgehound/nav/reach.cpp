#include <ledgehound/nav/reach.hpp>

namespace ledgehound {
namespace {

/// How far inside a limit it stops, so that rounding or a twitch of the target does not put it back outside.
constexpr double spare = 0.1;

bool inTrigger(const Trigger& trigger, Vec2 centre, Facing facing, Vec2 target) {
    const double apart = distance(centre + faced(trigger.offset, facing), target);
    const double margin = std::min(spare, (trigger.radius - trigger.minRange) / 10);
    return apart <= trigger.radius - margin && (trigger.minRange == 0 || apart >= trigger.minRange + margin) &&
           (trigger.maxHeightGap == 0 || std::abs(target.y - centre.y) <= trigger.maxHeightGap);
}

} // namespace

double Reaches::radius(ReachSet set) const {
    double farthest = (set & touch()) != 0 ? length(size + targetSize) : 0;
    for (std::size_t index = 0; index < triggers.size(); ++index)
        if ((set >> index & 1U) != 0)
            farthest = std::max(farthest, triggers[index].radius + length(triggers[index].offset));
    return farthest + std::abs(size.y - targetSize.y) / 2;
}

bool Reaches::reach(ReachSet set, Vec2 feet, Vec2 target, const Terrain& terrain) const {
    const Box body = Box::standingAt(feet, size);
    const Box quarry = Box::standingAt(target, targetSize);
    if ((set & touch()) != 0 && body.grown(touchHurts ? Vec2{-spare, 0} : Vec2{2 * spare, 0}).overlaps(quarry) &&
        !terrain.blocks(body.centre(), quarry.centre(), walls))
        return true;

    const Facing facing = facingAlong(target.x - feet.x, Facing::Right);
    const auto sees = [&] {
        const Vec2 eye = eyeOf(body.centre(), faced(eyeOffset, facing), sightBlockers, terrain);
        return !terrain.blocks(eye, quarry.centre(), sightBlockers);
    };
    for (std::size_t index = 0; index < triggers.size(); ++index) {
        if ((set >> index & 1U) == 0 || !inTrigger(triggers[index], body.centre(), facing, quarry.centre())) continue;
        if (triggers[index].needsSight && !sees()) continue;
        if (!(*blocked)(index, {.position = feet, .size = size}, facing, quarry, terrain)) return true;
    }
    return false;
}

Vec2 eyeOf(Vec2 centre, Vec2 eyeOffset, Materials blockers, const Terrain& terrain) {
    const Vec2 eye = centre + eyeOffset;
    const auto hit = terrain.blocks(centre, eye, blockers) ? terrain.cast(centre, eye, blockers) : std::nullopt;
    return centre + eyeOffset * (hit ? hit->share * 0.95 : 1);
}

} // namespace ledgehound
