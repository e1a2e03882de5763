#include <ledgehound/core/random.hpp>
#include <ledgehound/view/fx/phase_transition.hpp>
#include <ledgehound/view/gfx/palette.hpp>

namespace ledgehound {
namespace {

constexpr Color liftedStoneColor = Color::fromHex(0x7d7888);

// These paint in units of the boss's height, with its feet at the origin.

void paintPhaseRays(Canvas& canvas, Color color, double progress, double strength) {
    constexpr int rays = 9;
    constexpr Vec2 source{0, 0.4};
    for (int ray = 0; ray < rays; ++ray) {
        const double degrees = 180.0 * (ray + 0.5) / rays + 5 * std::sin(5 * progress + 2 * ray);
        const double reach = strength * (ray % 2 == 0 ? 1.75 : 1.35);
        canvas.fillGradientPolygon({source, source + unitVectorFromDegrees(degrees - 5.5) * reach,
                                    source + unitVectorFromDegrees(degrees + 5.5) * reach},
                                   source, lighten(color, 0.4),
                                   source + unitVectorFromDegrees(degrees) * (0.99 * reach), withOpacity(color, 0));
    }
}

void paintPhaseFlames(Canvas& canvas, Color color, double seconds, double strength) {
    constexpr int tonguesEachSide = 3;
    for (const auto& [scale, fill] :
         {std::pair{1.0, darken(color, 0.35)}, {0.88, color}, {0.7, lighten(color, 0.55)}, {0.5, palette::cream}})
        canvas.withTransform({}, 0, {scale * (0.5 + 0.5 * strength), scale * strength}, [&, fill = fill] {
            for (int tongue = -tonguesEachSide; tongue <= tonguesEachSide; ++tongue) {
                const double side = 1.0 * tongue / tonguesEachSide;
                const double flicker = std::sin(19 * seconds + 2.3 * tongue);
                const double height = (1.85 - 0.95 * std::abs(side)) * (1 + 0.1 * flicker);
                const Vec2 tip{0.8 * side + 0.09 * std::cos(14 * seconds + 1.7 * tongue), height};
                const Vec2 left{0.3 * side - 0.2, 0};
                const Vec2 right{0.3 * side + 0.2, 0};
                const double belly = 0.72 * side;
                canvas.fillRoundedPolygon({left,
                                           left,
                                           {belly - 0.3, 0.35 * height},
                                           {belly - 0.07 * flicker - 0.06, 0.72 * height},
                                           tip,
                                           tip,
                                           {belly - 0.07 * flicker + 0.1, 0.72 * height},
                                           {belly + 0.3, 0.35 * height},
                                           right,
                                           right},
                                          fill);
            }
        });
}

void paintLiftedStonesAndEmbers(Canvas& canvas, Color color, double progress, double strength) {
    Random random{3};
    for (int piece = 0; piece < 26; ++piece) {
        const bool isStone = piece % 3 == 0;
        const double height = std::fmod(random.nextDouble() + progress * (isStone ? 0.6 : 1.8), 1);
        const double size = strength * std::sin(radians(180 * height)) * random.between(0.04, 0.08);
        const Vec2 at{random.between(-1.3, 1.3) + 0.05 * std::sin(9 * height + piece), 2 * height};
        canvas.withTransform(at, isStone ? 40 * piece + 200 * progress : 0, {size, size}, [&] {
            if (!isStone) return canvas.fillPolygon({{0, 1.2}, {0.35, 0}, {0, -1.8}, {-0.35, 0}}, lighten(color, 0.6));
            const Canvas::Points stone{{1, 0.2}, {0.3, 1}, {-0.9, 0.6}, {-0.8, -0.7}, {0.5, -0.9}, {1, 0.2}};
            canvas.strokePolyline(stone, 0.45, palette::nearBlack);
            canvas.fillPolygon(stone, liftedStoneColor);
            canvas.fillPolygon({stone[0], stone[1], stone[2], {}}, lerpColor(liftedStoneColor, color, 0.7));
        });
    }
}

void paintGroundDust(Canvas& canvas, Color color, double progress) {
    const double spread = 1 - std::pow(1 - progress, 3);
    for (const double side : {-1, 1})
        for (int puff = 0; puff < 6; ++puff) {
            const double radius = (0.07 + 0.022 * puff) * (1 - progress * progress);
            canvas.fillCircle({side * (0.3 + spread * (0.25 + 0.18 * puff)), 0.7 * radius}, radius,
                              withOpacity(lerpColor(palette::cream, color, 0.3), 0.6 * (1 - progress)));
        }
}

/// Slabs that rise out of the floor one after another, away from the boss.
void drawQuakeSlabs(const DrawContext& screen, Vec2 feet, double progress, Color color) {
    constexpr int slabs = 9;
    for (int slab = 1; slab <= slabs; ++slab) {
        const double rise = std::sin(radians(180 * std::clamp(progress * 2.2 - 1.2 * slab / slabs, 0.0, 1.0)));
        if (rise < 0.05) continue;
        for (const double side : {-1, 1}) {
            const Vec2 base = feet + Vec2{side * (0.6 + 0.55 * slab), 0};
            const double height = rise * (slab % 2 == 0 ? 0.85 : 0.55);
            screen.drawWithCanvas(Box::fromFeet(base, {1.1, 1}), [&](Canvas& canvas) {
                canvas.withTransform(base, 0, {side, 1}, [&] {
                    const Canvas::Points outline{
                        {-0.3, 0}, {-0.08, height}, {0.26, 0.9 * height}, {0.38, 0.6 * height}, {0.24, 0}};
                    canvas.strokePolyline(outline, 0.07, palette::nearBlack);
                    canvas.fillPolygon(outline, darken(liftedStoneColor, 0.25));
                    canvas.fillPolygon({outline[0], outline[1], {0.08, 0.8 * height}, {-0.08, 0}},
                                       lerpColor(liftedStoneColor, color, 0.6));
                });
            });
        }
    }
}

} // namespace

void drawPhaseTransition(const DrawContext& screen, const PhaseDef& phase, const Body& body, double progress,
                         AccessibilityOptions accessibility) {
    if (phase.transition == PhaseTransitionEffect::None) return;
    if (phase.transition == PhaseTransitionEffect::Flare && accessibility.flashesEnabled && progress < 0.25)
        screen.fillScreenRect(screen.camera().viewport, withOpacity(phase.color, 0.45 * (1 - 4 * progress)));
    const double strength = std::sqrt(std::clamp(std::min(7 * progress, 3.5 * (1 - progress)), 0.0, 1.0));
    const double height = body.size.y;
    screen.drawWithCanvas(Box::fromFeet(body.position, Vec2{3.6, 2.2} * height), [&](Canvas& canvas) {
        canvas.withTransform(body.position, 0, {height, height}, [&] {
            paintPhaseRays(canvas, phase.color, progress, strength);
            paintPhaseFlames(canvas, phase.color, progress * phase.transitionTime, strength);
            paintLiftedStonesAndEmbers(canvas, phase.color, progress, strength);
            if (body.grounded()) paintGroundDust(canvas, phase.color, progress);
        });
    });
    if (phase.transition == PhaseTransitionEffect::Quake) drawQuakeSlabs(screen, body.position, progress, phase.color);
}

} // namespace ledgehound
