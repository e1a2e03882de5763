#include <ledgehound/view/attacks.hpp>
#include <ledgehound/view/palette.hpp>

namespace ledgehound {
namespace {

/// How long a strike stays in the air after it has stopped hurting.
constexpr Tick afterglow = 5;
/// A glint comes this long before the hit: about the time that a dodge takes.
constexpr Tick glintTicks = 15;

/// A crescent that bulges toward +x and fills the square from -1 to 1, swept from the top down to `swept`.
Canvas::Points crescent(double swept, double thickness) {
    constexpr int steps = 18;
    Canvas::Points points;
    for (int step = 0; step <= 2 * steps; ++step) {
        const double along = 1.0 * (step <= steps ? step : 2 * steps - step) / steps;
        const Vec2 way = heading(100 - 200 * along * swept);
        const double depth = step <= steps ? 1 : 1 - thickness * std::sin(radians(180 * along * along));
        points.push_back({-0.7 + 1.7 * way.x * depth, way.y * (0.5 + depth / 2)});
    }
    return points;
}

void drawSlash(const Screen& screen, const Swing& swing, const Box& bounds, double strength, Color color) {
    const Vec2 offset = bounds.centre() - swing.body.centre();
    const bool upright = std::abs(offset.y) > std::abs(offset.x) + touching;
    const Vec2 half = bounds.size() / 2;
    // Every other swing of a combo comes from below.
    const double hand = swing.cast.serial % 2 == 0 ? -1 : 1;
    const Vec2 scale = upright ? Vec2{half.y * sign(offset.y), half.x} : faced({half.x, half.y * hand}, swing.facing);
    const double swept = swing.cast.part == AttackPart::Active ? std::min(1.0, 0.7 + swing.cast.progress()) : 1;
    screen.sketch(bounds.grown(0.1), [&](Canvas& canvas) {
        canvas.placed(bounds.centre(), upright ? 90 : 0, scale, [&] {
            canvas.polygon(crescent(swept, 0.62 * strength), faded(color, 0.55 * strength));
            canvas.polygon(crescent(swept, 0.28 * strength), faded(palette::white, strength));
        });
    });
}

void drawRush(const Screen& screen, const Swing& swing, double strength, Color color) {
    const Body& body = swing.body;
    screen.sketch(body.box().grown({1.5, 0.2}), [&](Canvas& canvas) {
        canvas.placed(body.position, 0, faced({1, 1}, swing.facing), [&] {
            const double half = body.size.x / 2;
            for (const double height : {0.2, 0.5, 0.8}) {
                const double y = height * body.size.y;
                const double tail = -half - (height == 0.5 ? 1.4 : 0.9);
                canvas.polygon({{-half, y - 0.05}, {-half, y + 0.05}, {tail, y}},
                               faded(lit(color, 0.5), 0.8 * strength));
            }
        });
    });
}

void drawImpact(const Screen& screen, const Box& bounds, double strength, Color color) {
    screen.sketch(bounds.grown(0.1), [&](Canvas& canvas) {
        const Vec2 foot{bounds.centre().x, bounds.min.y};
        for (int spike = 0; spike < 7; ++spike) {
            const Vec2 way = heading(15 + 25 * spike);
            const Vec2 tip = foot + Vec2{way.x * bounds.size().x / 2, way.y * bounds.size().y};
            const Vec2 root = lerp(foot, tip, 0.45);
            const Vec2 across = Vec2{-way.y, way.x} * 0.1;
            canvas.polygon({root + across, tip, root - across}, faded(lit(color, 0.5), strength));
        }
    });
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

    if (effect == Effect::Charge) {
        drawRush(screen, swing, strength, color);
    } else if (effect == Effect::Leap || effect == Effect::Shockwave) {
        drawImpact(screen, shape ? shape->bounds() : swing.body.box().grown({0.6, 0}), strength, color);
    } else if (shape) {
        drawSlash(screen, swing, shape->bounds(), strength, color);
    } else if (effect == Effect::Projectile) {
        const Vec2 muzzle = muzzleOf(cast.technique, swing.body, swing.facing);
        screen.sketch(Box::around(muzzle, {1, 1}),
                      [&](Canvas& canvas) { canvas.glow(muzzle, 0.5, faded(palette::warning, strength)); });
    }
}

void drawWave(const Screen& screen, const Projectile& wave, Vec2 at) {
    const double height = 2 * wave.radius;
    screen.sketch(Box::around(at, {5 * height, 2 * height}), [&](Canvas& canvas) {
        canvas.placed(at - Vec2{0, wave.radius}, 0, {sign(wave.velocity.x) * height, height}, [&] {
            for (const double behind : {2, 1, 0}) {
                const double x = -0.7 * behind;
                const double top = 1.1 - 0.35 * behind;
                canvas.polygon({{x - 0.55, 0}, {x + 0.3, top}, {x + 0.5, 0}}, faded(palette::danger, 1 - 0.3 * behind));
            }
            canvas.polygon({{-0.15, 0}, {0.27, 0.7}, {0.38, 0}}, palette::cream);
        });
    });
}

} // namespace ledgehound
