#pragma once

#include <ledgehound/combat/health_state.hpp>
#include <ledgehound/view/gfx/draw_context.hpp>

namespace ledgehound {

/// Flames for a burn, ice for a slow, and stars for a stun or, with `dazed`, a stagger.
void drawStatusEffects(const DrawContext& screen, const HealthState& healthState, const Box& body, Tick now,
                       bool dazed);

/// The part of a circle round `body` that a shield covers.
void drawShieldArc(const DrawContext& screen, const Box& body, Facing facing, double arc);

} // namespace ledgehound
