#include <ledgehound/view/attacks.hpp>
#include <ledgehound/view/palette.hpp>
#include <ledgehound/view/particles.hpp>

namespace ledgehound {
namespace {

/// How long a strike stays in the air after it has stopped hurting.
constexpr Tick afterglow = 7;
/// A blow that pushes this hard gets a thicker, double arc.
constexpr double heavyKnockback = 8;
/// A glint comes this long before the hit: about the time that a dodge takes.
constexpr Tick glintTicks = 15;

/// A crescent that bulges toward +x and fills the square from -1 to 1, swept from the top down to `swept`. It is
/// thickest near its leading end.
Canvas::Points crescent(double swept, double thickness) {
    constexpr int steps = 24;
    Canvas::Points points;
    for (int step = 0; step <= 2 * steps; ++step) {
        const double along = 1.0 * (step <= steps ? step : 2 * steps - step) / steps;
        const Vec2 way = heading(115 - 230 * along * swept);
        const double depth = step <= steps ? 1 : 1 - thickness * std::sin(radians(180 * std::pow(along, 1.5)));
        points.push_back({-0.4 + 1.4 * way.x * depth, way.y * (0.35 + 0.65 * depth)});
    }
    return points;
}

void drawSlash(const Screen& screen, const Swing& swing, const Box& bounds, double strength, Color color) {
    const Vec2 offset = bounds.centre() - swing.body.centre();
    const bool upright = std::abs(offset.y) > std::abs(offset.x) + touching;
    const Vec2 half = bounds.size() / 2;
    // A combo's abilities follow one another in their file, so every other one comes from below.
    const double hand = swing.cast.ability.index() % 2 == 0 ? 1 : -1;
    const bool heavy = swing.cast.technique.blow.knockback >= heavyKnockback;
    const Vec2 scale = upright ? Vec2{half.y * sign(offset.y), half.x} : faced({half.x, half.y * hand}, swing.facing);
    const double swept = swing.cast.part == AttackPart::Active ? std::min(1.0, 0.8 + swing.cast.progress()) : 1;
    screen.sketch(bounds.grown(0.05), [&](Canvas& canvas) {
        canvas.placed(bounds.centre(), upright ? 90 : 0, scale, [&] {
            canvas.gradient(crescent(swept, strength), {-0.6, 0}, faded(color, 0), {0.8, 0}, faded(color, strength));
            canvas.polygon(crescent(swept, (heavy ? 0.5 : 0.36) * strength), faded(lit(color, 0.35), strength));
            canvas.polygon(crescent(swept, (heavy ? 0.34 : 0.2) * strength), palette::white);
            if (heavy)
                canvas.placed({-0.3, 0}, 0, {0.6, 0.66},
                              [&] { canvas.polygon(crescent(swept, 0.2 * strength), palette::cream); });
        });
    });
}

/// Speed lines behind the body, and a bow wave at the front of what hurts.
void drawRush(const Screen& screen, const Swing& swing, const Box& bounds, double strength, Color color) {
    const double forward = sign(swing.facing);
    const Vec2 half = bounds.size() / 2;
    for (const double height : {-0.6, 0.0, 0.6}) {
        const double reach = height == 0 ? 0.9 : 0.6;
        drawDiamond(screen, bounds.centre() + Vec2{-forward * (half.x + reach), height * half.y}, {reach, 0},
                    0.05 * strength, lit(color, 0.5));
    }
    const Vec2 bow = bounds.centre() + Vec2{forward * (half.x - 0.25), 0};
    screen.sketch(Box::around(bow, {1, 2.4 * half.y}), [&](Canvas& canvas) {
        canvas.placed(bow, 0, {forward * 0.45, 1.15 * half.y}, [&] {
            canvas.polygon(crescent(1, 0.5 * strength), faded(color, 0.8));
            canvas.polygon(crescent(1, 0.2 * strength), palette::cream);
        });
    });
}

void drawImpact(const Screen& screen, const Box& bounds, double strength, Color color) {
    const Vec2 foot{bounds.centre().x, bounds.min.y};
    for (int spike = 0; spike < 9; ++spike) {
        const Vec2 way = heading(10 + 20 * spike);
        const Vec2 reach{way.x * bounds.size().x / 2, way.y * bounds.size().y};
        drawDiamond(screen, foot + reach * 0.7, reach * 0.3, 0.13 * strength, color);
        drawDiamond(screen, foot + reach * 0.7, reach * 0.22, 0.06 * strength, palette::cream);
    }
}

void drawGlint(const Screen& screen, const Swing& swing) {
    const Tick left = swing.cast.duration - swing.cast.elapsed;
    if (left > glintTicks) return;
    const Vec2 at = swing.body.position + faced({swing.body.size.x * 0.4, swing.body.size.y * 0.9}, swing.facing);
    const double size = 0.3 + 0.5 * left / glintTicks;
    screen.sketch(Box::around(at, {2, 2}), [&](Canvas& canvas) {
        canvas.glow(at, size, palette::warning);
        Canvas::Points star;
        for (int point = 0; point < 8; ++point)
            star.push_back(at + heading(45 * point + 3 * left) * (point % 2 == 0 ? size : size / 6));
        canvas.polygon(star, palette::white);
    });
}

} // namespace

void drawStrike(const Screen& screen, const Swing& swing, Color color) {
    const Cast& cast = swing.cast;
    const Effect effect = cast.technique.effect;
    if (cast.part == AttackPart::Windup && cast.technique.telegraph.look == Tell::Glint) drawGlint(screen, swing);
    const bool fading = cast.part == AttackPart::Recovery && cast.elapsed < afterglow;
    if (!cast.striking() && !fading) return;
    const double strength = fading ? 1 - (cast.elapsed + 1.0) / (afterglow + 1) : 1;
    const auto shape = hitShapeOf(cast.technique, swing.body, swing.facing);

    if (effect == Effect::Charge && shape) {
        drawRush(screen, swing, shape->bounds(), strength, color);
    } else if (effect == Effect::Leap || effect == Effect::Shockwave) {
        // Low, so that it does not hide its maker.
        const Box stamp = Box::standingAt(swing.body.position, {swing.body.size.x + 1.2, 0.7});
        drawImpact(screen, shape ? shape->bounds() : stamp, strength, color);
    } else if (shape) {
        drawSlash(screen, swing, shape->bounds(), strength, color);
    } else if (effect == Effect::Projectile) {
        const Vec2 muzzle = muzzleOf(cast.technique, swing.body, swing.facing);
        screen.sketch(Box::around(muzzle, {1, 1}),
                      [&](Canvas& canvas) { canvas.glow(muzzle, 0.5, faded(palette::warning, strength)); });
    }
}

} // namespace ledgehound
