#pragma once

#include <ledgehound/core/time.hpp>
#include <ledgehound/view/gfx/canvas.hpp>

#include <compare>

/// The feedback that is laid over an actor's picture, whether that is a shape or a sheet's frame.
namespace ledgehound {

struct AnimState;
struct AnimHistory;

/// A wind-up starts with a flash, goes on with a rim, and flashes again just before its hit.
enum class HitFlash : std::uint8_t { None, Hit, WindupStart, Windup, WindupEnd };

/// It comes in few steps, as each is painted once and kept.
struct SpriteFx {
    HitFlash hitFlash = HitFlash::None;
    /// Rims take the place of flashes.
    bool reduceFlashes = false;
    /// Wider and lower by so many steps. A stretch is negative.
    int squash = 0;
    bool shadow = false;

    auto operator<=>(const SpriteFx&) const = default;
    Vec2 scale() const;
};

/// `sinceHit` is in ticks, and 1 when the hit has just landed. Only an enemy `telegraphs`.
HitFlash computeHitFlash(const AnimState& anim, Tick sinceHit, bool telegraphs);

/// `amount` is `game.feel.squash`. A body that is higher than a tile gives way less.
int computeSquash(const AnimState& anim, const AnimHistory& history, Tick sinceHit, Tick now, double amount,
                  double height);

/// The room that an accent takes beyond a figure, in tiles.
inline constexpr double spriteFxMargin = 0.09;
/// Where the shadow lies of an upright body that has its feet at the origin.
inline Box dropShadowBounds(Vec2 size) { return Box::fromCentre({0, -0.01}, {1.5 * size.x, 0.2}); }

/// Finishes a canvas that holds a figure of this size with its feet at the origin.
void paintSpriteFx(Canvas& canvas, const SpriteFx& fx, Vec2 size, double pixelsPerTile);

} // namespace ledgehound
