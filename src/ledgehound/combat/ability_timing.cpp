#include <ledgehound/combat/ability_timing.hpp>

#include <algorithm>

namespace ledgehound {

Tick computeAttackPhaseTicks(AttackPhase part, const AbilityParams& params) {
    if (part == AttackPhase::Windup) return secondsToTicks(params.windup);
    if (part == AttackPhase::Recovery) return secondsToTicks(params.recovery);
    // The active phase takes at least one tick for each hit, or it could never hit.
    if (params.effect != AbilityEffect::Charge) return std::max(params.hits, secondsToTicks(params.active));
    constexpr double tickSlack = 1e-9;
    const double ticks = params.distance / params.speed * ticksPerSecond;
    return std::max(1, static_cast<Tick>(std::ceil(ticks - tickSlack)));
}

} // namespace ledgehound
