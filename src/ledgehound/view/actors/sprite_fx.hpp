#pragma once

#include <ledgehound/core/time.hpp>
#include <ledgehound/view/gfx/canvas.hpp>

#include <compare>

/// Flashes, outlines, squash and shadows, for both placeholders and sprite frames.
namespace ledgehound {

struct AnimState;
struct AnimTriggerTicks;

/// A wind-up starts with a flash, continues with an outline, and flashes again just before its hit.
enum class SpriteFlash : std::uint8_t { None, Hit, WindupStart, Windup, WindupEnd };

/// The values are coarse steps, as each combination needs its own cached texture.
struct SpriteFx {
    SpriteFlash flashKind = SpriteFlash::None;
    /// Draws outlines instead of flashes.
    bool reduceFlashes = false;
    /// Positive steps make the actor wider and shorter. Negative steps stretch it.
    int squashSteps = 0;
    bool hasDropShadow = false;
    /// A thin light line round the figure, which keeps a dark one visible on a dark backdrop.
    bool hasPaleRim = false;

    auto operator<=>(const SpriteFx&) const = default;
    Vec2 scale() const;
};

/// `sinceHit` is in ticks, and 1 when the hit has just landed. Only an enemy `telegraphs`.
SpriteFlash computeSpriteFlash(const AnimState& anim, Tick sinceHit, bool telegraphs);

/// `amount` is `game.feel.squash`. A body taller than a tile squashes less.
int computeSquashSteps(const AnimState& anim, const AnimTriggerTicks& history, Tick sinceHit, Tick now, double amount,
                       double height);

/// How far the effects extend beyond the figure, in tiles.
inline constexpr double spriteFxMargin = 0.09;
/// The shadow's bounds, for an upright body with its feet at the origin.
inline Box dropShadowBounds(Vec2 size) { return Box::fromCentre({0, -0.01}, {1.5 * size.x, 0.2}); }

/// Adds the effects to a canvas that holds a figure of this size with its feet at the origin.
void paintSpriteFx(Canvas& canvas, const SpriteFx& fx, Vec2 size, double pixelsPerTile);

} // namespace ledgehound
