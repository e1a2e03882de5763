#pragma once

#include <ledgehound/defs/ability.hpp>
#include <ledgehound/events/event.hpp>

namespace ledgehound {

/// How long a part of an ability lasts, if nothing cuts it short. A leap's flight is known only once it is aimed.
Tick lengthOf(AttackPart part, const Technique& technique);

} // namespace ledgehound
