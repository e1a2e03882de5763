#pragma once

#include <ledgehound/combat/vitals.hpp>
#include <ledgehound/view/screen.hpp>

namespace ledgehound {

/// Flames for a burn, ice for a slow, and stars for a stun or, with `dazed`, a stagger.
void drawAilments(const Screen& screen, const Vitals& vitals, const Box& body, Tick now, bool dazed);

/// The poise that is left, from 0 to 1, as a thin bar that stands at `at`.
void drawPoise(const Screen& screen, Vec2 at, double share);

/// The part of a circle round `body` that a shield covers.
void drawGuard(const Screen& screen, const Box& body, Facing facing, double arc);

} // namespace ledgehound
