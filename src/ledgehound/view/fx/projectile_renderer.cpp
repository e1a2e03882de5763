#include <ledgehound/view/fx/projectile_renderer.hpp>
#include <ledgehound/view/gfx/overdraw_budget.hpp>
#include <ledgehound/view/gfx/palette.hpp>

#include <array>

namespace ledgehound {
namespace {

/// An exploding projectile is dark and spiked, so that it differs from a bolt in more than colour.
SpriteTexture paintProjectileHead(const DrawContext& screen, double radius, bool bursts) {
    Canvas canvas(Box{}.expanded(3 * radius), screen.pixelsPerTile());
    canvas.drawRadialGlow({}, 3 * radius, withOpacity(palette::danger, 0.7));
    if (bursts)
        for (int degrees = 0; degrees < 360; degrees += 45)
            canvas.fillPolygon({unitVectorFromDegrees(degrees - 20) * radius,
                                unitVectorFromDegrees(degrees) * (1.6 * radius),
                                unitVectorFromDegrees(degrees + 20) * radius},
                               palette::warning);
    canvas.fillCircle({}, 1.15 * radius, palette::nearBlack);
    canvas.fillCircle({}, radius, palette::danger);
    canvas.fillCircle({}, 0.7 * radius, bursts ? palette::nearBlack : palette::cream);
    if (bursts) canvas.fillCircle({}, 0.3 * radius, palette::warning);
    return screen.createTexture(canvas);
}

/// A shock wave, with its middle at `at`.
void drawShockwave(const DrawContext& screen, const Projectile& wave, Vec2 at) {
    const double height = 2 * wave.radius;
    screen.drawWithCanvas(Box::fromCentre(at, {4.4 * height, 1.4 * height}), [&](Canvas& canvas) {
        canvas.withTransform(at - Vec2{0, wave.radius}, 0, {sign(wave.velocity.x) * height, height}, [&] {
            const auto crest = [&](double x, double top, Color color) {
                const Vec2 tip{x + 0.4 * top, top};
                const Vec2 heel{x - 0.9 * top, 0};
                const Vec2 toe{x + 0.5 * top, 0};
                canvas.fillRoundedPolygon(
                    {heel, heel, {x - 0.3 * top, 0.75 * top}, tip, tip, {x + 0.1 * top, 0.45 * top}, toe, toe}, color);
            };
            crest(-1.5, 0.45, withOpacity(palette::danger, 0.35));
            crest(-0.8, 0.75, withOpacity(palette::danger, 0.6));
            crest(0, 1.1, palette::danger);
            crest(0.05, 0.75, palette::warning);
            crest(0.1, 0.42, palette::cream);
        });
    });
}

} // namespace

void ProjectileRenderer::draw(const DrawContext& screen, std::span<const Projectile> shots, double blend) {
    OverdrawBudget overdraw{screen, 8};
    for (const Projectile& shot : shots) {
        const Vec2 at = lerp(shot.previousPosition, shot.position, blend);
        const double radius = std::max(shot.radius, 0.05);
        // Only the head counts against the budget, as the tail is cheap to draw.
        if (!screen.isVisible(Box{at, at}.expanded(7 * radius)) ||
            !overdraw.trySpend(Box::fromCentre(at, Vec2{6, 6} * radius)))
            continue;
        if (shot.trajectory == Trajectory::Wave) {
            drawShockwave(screen, shot, at);
            continue;
        }
        const Vec2 direction = normalized(shot.velocity) * radius;
        const Vec2 across{-direction.y, direction.x};
        screen.fillConvexPolygon(std::array{at + across, at - direction * 7, at - across},
                                 withOpacity(palette::danger, 0.55));
        screen.fillConvexPolygon(std::array{at + across / 2, at - direction * 4.5, at - across / 2}, palette::warning);
        const bool bursts = shot.blastRadius > 0;
        screen.drawTextureInWorld(
            projectileHeadTextures_.get(screen, {radius, bursts},
                                        [&] { return paintProjectileHead(screen, radius, bursts); }),
            at);
    }
}

} // namespace ledgehound
