#include <ledgehound/view/accent.hpp>
#include <ledgehound/view/palette.hpp>
#include <ledgehound/view/sprites/acting.hpp>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

constexpr double squashStep = 0.05;
constexpr Tick hitFlashTicks = 5;
constexpr Tick startFlashTicks = 4;
constexpr Tick endFlashTicks = 7;
constexpr Tick springTicks = 10;

/// From 1 in the tick of a jolt down to 0.
double springAfter(Tick ticks) { return ticks < 1 ? 0 : std::pow(std::max(0.0, 1 - (ticks - 1.0) / springTicks), 1.5); }

} // namespace

Vec2 Accent::scale() const { return {std::exp(squashStep * squash), std::exp(-squashStep * squash)}; }

Gleam gleamOf(const Acting& acting, Tick sinceHit, bool telegraphs) {
    const bool windingUp = telegraphs && acting.deed == Deed::Windup;
    // The last warning matters more than news of a hit that did not stop the attack.
    if (windingUp && ticksIn(acting.span - acting.seconds) < endFlashTicks) return Gleam::WindupEnd;
    if (sinceHit <= hitFlashTicks) return Gleam::Struck;
    if (!windingUp) return Gleam::None;
    return ticksIn(acting.seconds) <= startFlashTicks ? Gleam::WindupStart : Gleam::Windup;
}

int squashOf(const Acting& acting, const Recollection& past, Tick sinceHit, Tick now, double amount, double height) {
    double share = std::max(past.impact * springAfter(now - past.landedAt), 0.8 * springAfter(sinceHit));
    if (acting.deed == Deed::Jump) share = -springAfter(now - past.tookOffAt);
    if (acting.deed == Deed::Dash) share = 1 - 0.6 * acting.seconds / acting.span;
    return static_cast<int>(std::lround(share * amount / std::max(1.0, height) / squashStep));
}

void paintAccent(Canvas& canvas, const Accent& accent, Vec2 size, double pixelsPerTile) {
    const auto flash = [&](Color color, double strength) {
        if (!accent.calm) canvas.tint(faded(color, strength));
    };
    const auto rim = [&](Color color) { canvas.outline(pixelsPerTile / 32, color); };
    switch (accent.gleam) {
    case Gleam::None: break;
    case Gleam::Struck:
        flash(palette::white, 0.9);
        if (accent.calm) rim(palette::cream);
        break;
    case Gleam::WindupStart: flash(palette::warning, 0.65); [[fallthrough]];
    case Gleam::Windup: rim(palette::warning); break;
    case Gleam::WindupEnd:
        flash(palette::cream, 0.6);
        rim(palette::warning);
        rim(palette::danger);
        break;
    }
    if (!accent.shadow) return;
    const Box shadow = shadowOf(size);
    canvas.behind([&] {
        canvas.placed(shadow.centre(), 0, shadow.size() / 2, [&] { canvas.glow({}, 1, faded(palette::ink, 0.9)); });
    });
}

} // namespace ledgehound
