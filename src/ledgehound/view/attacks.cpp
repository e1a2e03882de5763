#include <ledgehound/view/attacks.hpp>
#include <ledgehound/view/palette.hpp>

namespace ledgehound {
namespace {

/// How long a strike stays in the air after it has stopped hurting.
constexpr Tick afterglow = 5;
constexpr double longestAimLine = 7;

Box boundsOf(const HitShape& shape) { return shape.core.grown(shape.radius); }

void warnOfHit(const Screen& screen, const Swing& swing, const HitShape& threat) {
    const Box bounds = boundsOf(threat);
    const double corner = std::max(threat.radius, 0.08);
    const double forward = sign(swing.facing);
    screen.sketch(bounds.grown(0.1), [&](Canvas& canvas) {
        Box filled = bounds;
        (forward > 0 ? filled.max.x : filled.min.x) -= forward * bounds.size().x * (1 - swing.cast.progress());
        canvas.box(bounds, faded(shaded(palette::danger, 0.7), 0.4), corner);
        if (swing.cast.technique.effect == Effect::Charge) {
            canvas.box(filled, faded(palette::danger, 0.5), corner);
            for (int arrow = 1; arrow < bounds.size().x / 0.6 - 0.5; ++arrow) {
                const Vec2 tip{(forward > 0 ? bounds.max.x : bounds.min.x) - forward * (arrow * 0.6 - 0.3),
                               bounds.centre().y};
                canvas.line({tip + Vec2{-0.18 * forward, 0.2}, tip, tip + Vec2{-0.18 * forward, -0.2}}, 0.07,
                            faded(palette::cream, filled.contains(tip) ? 0.95 : 0.35));
            }
        } else {
            const double share = swing.cast.progress();
            canvas.box(Box::around(bounds.centre(), bounds.size() * share), faded(palette::danger, 0.5),
                       corner * share);
        }
        canvas.frame(bounds, corner, 0.04, faded(lit(palette::danger, 0.2), 0.9));
    });
}

void warnOfShot(const Screen& screen, const Swing& swing, const Terrain& terrain) {
    const Technique& technique = swing.cast.technique;
    const Vec2 muzzle = muzzleOf(technique, swing.body, swing.facing);
    const Vec2 way = normalized(swing.cast.aim - muzzle);
    Vec2 end = muzzle + way * std::min(technique.speed * technique.shot.lifetime, longestAimLine);
    if (const auto wall = terrain.cast(muzzle, end, walls)) end = wall->point;

    const double progress = swing.cast.progress();
    screen.sketch(Box::spanning(muzzle, end).grown(0.5), [&](Canvas& canvas) {
        const int dashes = static_cast<int>(distance(muzzle, end) / 0.35);
        for (int dash = 0; dash < dashes; ++dash) {
            const Vec2 from = muzzle + way * (0.35 * dash + 0.15);
            const bool reached = dash < progress * dashes;
            canvas.line({from, from + way * 0.16}, reached ? 0.08 : 0.04,
                        faded(lit(palette::danger, 0.15), reached ? 1 : 0.6));
        }
        canvas.outline(1, palette::ink);
        canvas.glow(muzzle, 0.2 + 0.3 * progress, palette::danger);
        canvas.disc(muzzle, std::min(technique.shot.radius, 0.4) * progress, palette::cream);
    });
}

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

} // namespace

std::optional<HitShape> threatOf(const Swing& swing, const Terrain& terrain) {
    const Technique& technique = swing.cast.technique;
    std::optional<HitShape> shape = hitShapeOf(technique, swing.body, swing.facing);
    if (!shape || technique.effect != Effect::Charge) return shape;

    const Vec2 front = swing.body.centre() + faced({swing.body.size.x / 2 - 0.01, 0}, swing.facing);
    Vec2 run = faced({technique.distance, 0}, swing.facing);
    if (const auto wall = terrain.cast(front, front + run, walls); wall && wall->normal.y < 0.5)
        run = run * wall->share;
    shape->core = shape->core.including(shape->core.moved(run));
    return shape;
}

void drawWarning(const Screen& screen, const Swing& swing, const Terrain& terrain) {
    if (swing.cast.part != AttackPart::Windup) return;
    if (const auto threat = threatOf(swing, terrain))
        warnOfHit(screen, swing, *threat);
    else
        warnOfShot(screen, swing, terrain);
}

void drawStrike(const Screen& screen, const Swing& swing, Color color) {
    const Cast& cast = swing.cast;
    const bool fading = cast.part == AttackPart::Recovery && cast.elapsed < afterglow;
    if (cast.part != AttackPart::Active && !fading) return;
    const double strength = fading ? 1 - (cast.elapsed + 1.0) / (afterglow + 1) : 1;

    if (cast.technique.effect == Effect::Charge) {
        drawRush(screen, swing, strength, color);
    } else if (const auto shape = hitShapeOf(cast.technique, swing.body, swing.facing)) {
        drawSlash(screen, swing, boundsOf(*shape), strength, color);
    } else {
        const Vec2 muzzle = muzzleOf(cast.technique, swing.body, swing.facing);
        screen.sketch(Box::around(muzzle, {1, 1}),
                      [&](Canvas& canvas) { canvas.glow(muzzle, 0.5, faded(palette::warning, strength)); });
    }
}

} // namespace ledgehound
