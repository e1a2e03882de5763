#pragma once

#include <ledgehound/combat/vitals.hpp>
#include <ledgehound/view/screen.hpp>

namespace ledgehound {

/// Flames for a burn, ice for a slow, and stars for a stun or, with `dazed`, a stagger.
void drawAilments(const Screen& screen, const Vitals& vitals, const Box& body, Tick now, bool dazed);

/// The part of a circle round `body` that a shield covers.
void drawGuard(const Screen& screen, const Box& body, Facing facing, double arc);

} // namespace ledgehound
