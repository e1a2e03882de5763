#include <ledgehound/sim/actors/anim_state.hpp>
#include <ledgehound/view/actors/sprite_fx.hpp>
#include <ledgehound/view/gfx/palette.hpp>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

constexpr double squashStep = 0.05;
constexpr Tick hitFlashTicks = 5;
constexpr Tick windupStartFlashTicks = 4;
constexpr Tick windupEndFlashTicks = 7;
constexpr Tick squashRecoveryTicks = 10;

/// 1 in the tick of an impact, then falling to 0.
double squashDecay(Tick ticks) {
    return ticks < 1 ? 0 : std::pow(std::max(0.0, 1 - (ticks - 1.0) / squashRecoveryTicks), 1.5);
}

} // namespace

Vec2 SpriteFx::scale() const { return {std::exp(squashStep * squashSteps), std::exp(-squashStep * squashSteps)}; }

SpriteFlash computeSpriteFlash(const AnimState& anim, Tick sinceHit, bool telegraphs) {
    const bool windingUp = telegraphs && anim.animId == AnimId::Windup;
    // The final wind-up flash has priority over the flash of a hit that did not interrupt the attack.
    if (windingUp && secondsToTicks(anim.duration - anim.elapsedSeconds) < windupEndFlashTicks)
        return SpriteFlash::WindupEnd;
    if (sinceHit <= hitFlashTicks) return SpriteFlash::Hit;
    if (!windingUp) return SpriteFlash::None;
    return secondsToTicks(anim.elapsedSeconds) <= windupStartFlashTicks ? SpriteFlash::WindupStart
                                                                        : SpriteFlash::Windup;
}

int computeSquashSteps(const AnimState& anim, const AnimTriggerTicks& history, Tick sinceHit, Tick now, double amount,
                       double height) {
    double fraction =
        std::max(history.landingImpactStrength * squashDecay(now - history.landingTick), 0.8 * squashDecay(sinceHit));
    if (anim.animId == AnimId::Jump) fraction = -squashDecay(now - history.takeOffTick);
    if (anim.animId == AnimId::Dash) fraction = 1 - 0.6 * anim.elapsedSeconds / anim.duration;
    return static_cast<int>(std::lround(fraction * amount / std::max(1.0, height) / squashStep));
}

void paintSpriteFx(Canvas& canvas, const SpriteFx& fx, Vec2 size, double pixelsPerTile) {
    const auto flash = [&](Color color, double strength) {
        if (!fx.reduceFlashes) canvas.tintAllDrawn(withOpacity(color, strength));
    };
    const auto rim = [&](Color color) { canvas.outlineAllDrawn(pixelsPerTile / 32, color); };
    switch (fx.flashKind) {
    case SpriteFlash::None:
        if (fx.hasPaleRim) canvas.outlineAllDrawn(pixelsPerTile / 60, withOpacity(palette::steel, 0.45));
        break;
    case SpriteFlash::Hit:
        flash(palette::white, 0.9);
        if (fx.reduceFlashes) rim(palette::cream);
        break;
    case SpriteFlash::WindupStart: flash(palette::warning, 0.65); [[fallthrough]];
    case SpriteFlash::Windup: rim(palette::warning); break;
    case SpriteFlash::WindupEnd:
        flash(palette::cream, 0.6);
        rim(palette::warning);
        rim(palette::danger);
        break;
    }
    if (!fx.hasDropShadow) return;
    const Box shadow = dropShadowBounds(size);
    canvas.drawBehindExisting([&] {
        canvas.withTransform(shadow.centre(), 0, shadow.size() / 2,
                             [&] { canvas.drawRadialGlow({}, 1, withOpacity(palette::nearBlack, 0.9)); });
    });
}

} // namespace ledgehound
