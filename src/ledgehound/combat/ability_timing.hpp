#pragma once

#include <ledgehound/defs/ability/ability.hpp>
#include <ledgehound/events/event.hpp>

namespace ledgehound {

/// How long a part of an ability lasts, if nothing cuts it short. A leap's flight is known only once it is aimed.
Tick computeAttackPhaseTicks(AttackPhase part, const AbilityParams& params);

} // namespace ledgehound
