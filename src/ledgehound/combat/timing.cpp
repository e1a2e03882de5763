#include <ledgehound/combat/timing.hpp>

#include <algorithm>

namespace ledgehound {

Tick lengthOf(AttackPart part, const Technique& technique) {
    if (part == AttackPart::Windup) return ticksIn(technique.windup);
    if (part == AttackPart::Recovery) return ticksIn(technique.recovery);
    // The active part takes at least a tick for each hit, or it could never hit.
    if (technique.effect != Effect::Charge) return std::max(technique.hits, ticksIn(technique.active));
    constexpr double tickSlack = 1e-9;
    const double ticks = technique.distance / technique.speed * ticksPerSecond;
    return std::max(1, static_cast<Tick>(std::ceil(ticks - tickSlack)));
}

} // namespace ledgehound
