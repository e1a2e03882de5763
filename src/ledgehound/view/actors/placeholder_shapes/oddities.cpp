#include <ledgehound/view/actors/placeholder_shapes/limbs.hpp>
#include <ledgehound/view/actors/placeholder_shapes/oddities.hpp>
#include <ledgehound/view/gfx/palette.hpp>

namespace ledgehound {

void paintImp(Canvas& canvas, Pose pose, Color color) {
    const double coil = coilOf(pose);
    leg(canvas, {-0.1, 0.32}, footOf(pose, 0.5, -1), 0.08, 0.09, darken(color, 0.5));
    leg(canvas, {0.07, 0.32}, footOf(pose, 0, 1), 0.08, 0.09, darken(color, 0.3));
    canvas.withTransform({0, 0.28 + bounceOf(pose)}, 18 * coil - 6, [&] {
        const Vec2 tail{-0.5, 0.3 + 0.06 * pose.sineWave()};
        canvas.line({{-0.12, 0.04}, {-0.36, 0.02}, {-0.47, 0.14}, tail}, 0.05, darken(color, 0.3));
        canvas.polygon({tail + Vec2{-0.08, 0}, tail + Vec2{0, 0.15}, tail + Vec2{0.08, 0}}, darken(color, 0.3));
        canvas.ellipse({-0.02, 0.13}, {0.19, 0.2}, darken(color, 0.15));
        for (const double x : {-0.1, 0.17})
            canvas.polygon({{x - 0.07, 0.52}, {x * 1.7 - 0.03, 0.8}, {x + 0.08, 0.55}}, palette::cream);
        canvas.polygon({{-0.12, 0.32}, {-0.4, 0.52}, {-0.12, 0.48}}, color);
        canvas.ellipse({0.06, 0.42}, {0.25, 0.19}, color);
        for (const double x : {0.05, 0.21}) eye(canvas, {x, 0.45}, 0.062, pose);
        canvas.line({{0.03, 0.33}, {0.14, 0.3}, {0.24, 0.33}}, 0.03, palette::nearBlack);
        canvas.withTransform({0.06, 0.17}, coil > 0 ? 110 * coil - 30 : -30 - 25 * coil, [&] {
            canvas.line({{0, 0}, {0.26, 0}}, 0.08, darken(color, 0.3));
            for (const double y : {-0.07, 0.0, 0.07}) canvas.line({{0.26, 0}, {0.42, y}}, 0.035, palette::white);
        });
    });
}

void paintBulwark(Canvas& canvas, Pose pose, Color color) {
    const double coil = coilOf(pose);
    leg(canvas, {-0.26, 0.4}, footOf(pose, 0.5, -1) * 0.7, 0.03, 0.19, darken(color, 0.55));
    leg(canvas, {0.04, 0.4}, footOf(pose, 0, 1) * 0.7, 0.03, 0.19, darken(color, 0.4));
    canvas.withTransform({0, 0.3 + bounceOf(pose)}, 9 * coil, [&] {
        // Its bare back shows where to strike.
        canvas.ellipse({-0.33, 0.38}, {0.2, 0.26}, palette::health);
        canvas.ellipse({-0.39, 0.43}, {0.07, 0.11}, lighten(palette::health, 0.6));
        canvas.box({{-0.33, 0}, {0.24, 0.72}}, darken(color, 0.15), 0.2);
        canvas.box({{-0.33, 0.08}, {0.24, 0.18}}, darken(color, 0.6));
        canvas.box({{-0.16, 0.62}, {0.24, 0.98}}, lighten(color, 0.3), 0.15);
        canvas.box({{0, 0.75}, {0.24, 0.84}}, palette::nearBlack, 0.02);
        canvas.circle({0.14, 0.795}, 0.035, palette::warning);
        canvas.line({{-0.08, 0.5}, {0.06, 0.32}, {0.3, 0.36}}, 0.15, color);
    });
    const bool lowered = pose.clip == PoseClip::Hurt;
    canvas.withTransform({0.4 - 0.16 * coil, 0.04}, lowered ? -38 : 7 * coil, [&] {
        canvas.box({{-0.14, 0}, {0.14, 1.3}}, darken(palette::steel, 0.35), 0.1);
        canvas.box({{-0.04, 0.04}, {0.14, 1.26}}, palette::steel, 0.08);
        for (const double y : {0.25, 0.65, 1.05})
            canvas.polygon({{0.12, y - 0.08}, {0.29, y}, {0.12, y + 0.08}}, palette::warning);
    });
}

void paintToad(Canvas& canvas, Pose pose, Color color) {
    const double coil = coilOf(pose);
    leg(canvas, {0.22, 0.3}, footOf(pose, 0, 1) * 0.7, -0.04, 0.09, darken(color, 0.45));
    canvas.withTransform({-0.1, 0.1 + 2 * bounceOf(pose)}, 14 * coil, [&] {
        // The mortar on its back points the way that its bombs go.
        canvas.withTransform({-0.12, 0.36}, 68 + 10 * coil, [&] {
            canvas.box({{0, -0.15}, {0.46, 0.15}}, darken(palette::steel, 0.55), 0.05);
            canvas.box({{0.4, -0.19}, {0.52, 0.19}}, coil > 0 ? palette::flame : darken(palette::steel, 0.2), 0.04);
        });
        canvas.roundedPolygon({{-0.42, -0.04}, {0.46, -0.06}, {0.66, 0.34}, {0.3, 0.58}, {-0.32, 0.5}}, color);
        canvas.ellipse({0.34, 0.12}, Vec2{0.19, 0.11} * (1 + 0.5 * std::max(coil, 0.0)), lighten(color, 0.6));
        canvas.line({{0.24, 0.3}, {0.4, 0.26}, {0.55, 0.29}}, 0.03, darken(color, 0.7));
        canvas.circle({0.32, 0.52}, 0.13, color);
        eye(canvas, {0.34, 0.53}, 0.085, pose);
        for (const Vec2 wart : {Vec2{-0.18, 0.34}, Vec2{0.02, 0.38}}) canvas.circle(wart, 0.04, darken(color, 0.3));
    });
    leg(canvas, {-0.28, 0.28}, footOf(pose, 0.5, -1) * 0.7, 0.2, 0.13, darken(color, 0.3));
}

void paintWraith(Canvas& canvas, Pose pose, Color color) {
    const double coil = coilOf(pose);
    const double sway = 0.04 * pose.sineWave();
    canvas.withTransform({0, 0.1 + sway}, pose.clip == PoseClip::Run ? -8 : 8 * coil, [&] {
        canvas.polygon({{-0.17, 0.85},
                        {-0.44 - sway, -0.02},
                        {-0.22, 0.12},
                        {-0.12 + sway, -0.06},
                        {0.02, 0.1},
                        {0.16 + sway, -0.04},
                        {0.29, 0.1},
                        {0.19, 0.85}},
                       darken(color, 0.25));
        canvas.roundedPolygon(
            {{-0.24, 0.7}, {0.28, 0.68}, {0.27, 1.12}, {-0.05, 1.22}, {-0.4, 1.3}, {-0.4, 1.3}, {-0.22, 1.02}}, color);
        canvas.ellipse({0.09, 0.93}, {0.14, 0.14}, palette::nearBlack);
        for (const double x : {0.05, 0.16})
            canvas.ellipse({x, 0.94}, {0.03, pose.clip == PoseClip::Hurt ? 0.012 : 0.045}, palette::warning);
        const Vec2 hand{0.36, 0.52 + 0.22 * coil};
        canvas.withTransform(hand, coil < 0 ? 30 * coil : 0, [&] {
            canvas.line({{0, -0.5}, {0, 0.55}}, 0.045, palette::woodLight);
            canvas.circle({0, 0.62}, 0.1 + 0.06 * std::max(coil, 0.0), lighten(palette::arcane, 0.5));
        });
        canvas.line({{0.02, 0.62}, hand}, 0.13, color);
    });
}

} // namespace ledgehound
