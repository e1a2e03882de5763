#pragma once

#include <ledgehound/defs/ability/ability.hpp>
#include <ledgehound/events/event.hpp>

namespace ledgehound {

/// How long a phase lasts if nothing cuts it short. It excludes a leap's flight, which is known only after aiming.
Tick computeAttackPhaseTicks(AttackPhase part, const AbilityParams& params);

} // namespace ledgehound
