#include <ledgehound/view/fx/status_effects.hpp>
#include <ledgehound/view/gfx/palette.hpp>

namespace ledgehound {
namespace {

void paintFlames(Canvas& canvas, const Box& body, double seconds) {
    for (const double place : {0.1, 0.85, 0.35, 0.6}) {
        const double age = std::fmod(seconds * 1.8 + place * 7.3, 1);
        const Vec2 at = body.min + Vec2{place * body.size().x, (0.3 + 0.7 * age) * body.size().y};
        canvas.withTransform(at, 0, Vec2{1, 1} * (1.1 - 0.8 * age), [&] {
            canvas.fillRoundedPolygon({{-0.2, -0.12}, {0.2, -0.12}, {0.12, 0.2}, {0, 0.5}, {0, 0.5}, {-0.14, 0.18}},
                                      palette::flame);
            canvas.fillEllipse({0, 0.04}, {0.07, 0.11}, palette::warning);
        });
    }
}

void paintIce(Canvas& canvas, const Box& body) {
    for (const double place : {-0.05, 0.25, 0.5, 0.75, 1.05}) {
        const Vec2 foot = body.min + Vec2{place * body.size().x, 0};
        const Vec2 tip = foot + Vec2{(place - 0.5) * 0.3, 0.2 + 0.4 * std::abs(place - 0.5)};
        canvas.fillPolygon({foot - Vec2{0.11, 0}, tip, foot + Vec2{0.11, 0}}, withOpacity(palette::frost, 0.9));
    }
}

void paintStunStars(Canvas& canvas, const Box& body, double seconds) {
    for (const int star : {0, 1, 2}) {
        const Vec2 turn = unitVectorFromDegrees(360 * seconds + 120 * star);
        const Vec2 at{body.centre().x + turn.x * (body.size().x / 2 + 0.1), body.max.y + 0.08 + 0.08 * turn.y};
        Canvas::Points points;
        for (int point = 0; point < 10; ++point)
            points.push_back(at + unitVectorFromDegrees(90 + 36 * point) * (point % 2 == 0 ? 0.15 : 0.06));
        canvas.fillPolygon(points, palette::warning);
    }
}

} // namespace

void drawStatusEffects(const DrawContext& screen, const HealthState& healthState, const Box& body, Tick now,
                       bool dazed) {
    const bool burning = healthState.has(StatusKind::Burn, now);
    const bool slowed = healthState.has(StatusKind::Slow, now);
    dazed = dazed || healthState.has(StatusKind::Stun, now);
    if (!burning && !slowed && !dazed) return;
    screen.drawWithCanvas(body.expanded(0.6), [&](Canvas& canvas) {
        if (slowed) paintIce(canvas, body);
        if (burning) paintFlames(canvas, body, secondsIn(now));
        if (dazed) paintStunStars(canvas, body, secondsIn(now));
        canvas.outlineAllDrawn(1, palette::nearBlack);
    });
}

void drawShieldArc(const DrawContext& screen, const Box& body, Facing facing, double arc) {
    constexpr int steps = 20;
    const Vec2 radii = body.size() / 2 + Vec2{0.35, 0.2};
    screen.drawWithCanvas(body.expanded(0.5), [&](Canvas& canvas) {
        Canvas::Points points;
        for (int step = 0; step <= steps; ++step) {
            const Vec2 direction = mirrorByFacing(unitVectorFromDegrees(arc * (1.0 * step / steps - 0.5)), facing);
            const Vec2 point = body.centre() + Vec2{direction.x * radii.x, direction.y * radii.y};
            if (point.y > body.min.y) points.push_back(point);
        }
        canvas.strokePolyline(points, 0.05, withOpacity(palette::steel, 0.5));
    });
}

} // namespace ledgehound
