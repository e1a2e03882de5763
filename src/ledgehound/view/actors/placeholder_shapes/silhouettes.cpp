#include <ledgehound/view/actors/placeholder_shapes/limbs.hpp>
#include <ledgehound/view/actors/placeholder_shapes/oddities.hpp>
#include <ledgehound/view/actors/placeholder_shapes/silhouettes.hpp>
#include <ledgehound/view/gfx/palette.hpp>

namespace ledgehound {
namespace {

double swordAngle(Pose pose) {
    switch (pose.clip) {
    case PoseClip::Windup: return 100 + 40 * pose.progress();
    case PoseClip::Strike: return 40 - 65 * pose.progress();
    case PoseClip::Recover: return -25;
    case PoseClip::DownAttack: return -90;
    case PoseClip::Idle: return -18;
    default: return 172;
    }
}

void paintHero(Canvas& canvas, Pose pose, Color color) {
    const bool still = pose.clip == PoseClip::Idle;
    const double lean = pose.clip == PoseClip::Dash ? -22 : pose.clip == PoseClip::Run ? -9 : 11 * coilOf(pose);
    const double lift = pose.clip == PoseClip::Fall ? 0.26 : pose.clip == PoseClip::Jump ? -0.16 : still ? -0.2 : 0.03;
    const double flutter = pose.sineWave() * (still ? 0.02 : 0.06);
    leg(canvas, {-0.09, 0.3}, footOf(pose, 0.5, -1), 0.03, 0.11, darken(palette::steel, 0.45));
    leg(canvas, {0.08, 0.3}, footOf(pose, 0, 1), 0.03, 0.11, palette::steel);
    canvas.withTransform({0, 0.2 + bounceOf(pose)}, lean, [&] {
        const Vec2 tip{still ? -0.45 : -0.66, 0.36 + lift + flutter};
        canvas.roundedPolygon(
            {{0, 0.42}, {-0.3, 0.45 + lift / 3 - flutter}, tip, tip, {-0.3, 0.26 + lift / 3 - flutter}, {0, 0.28}},
            darken(palette::cream, 0.12));
        canvas.roundedPolygon(
            {{-0.33, 0.02}, {-0.33, 0.02}, {0, -0.03}, {0.25, 0.02}, {0.25, 0.02}, {0.18, 0.46}, {-0.18, 0.46}},
            darken(color, 0.22));
        canvas.roundedPolygon(
            {{-0.22, 0.32}, {0.32, 0.3}, {0.33, 0.68}, {0, 0.8}, {-0.38, 0.74}, {-0.38, 0.74}, {-0.24, 0.56}}, color);
        canvas.ellipse({0.11, 0.53}, {0.17, 0.125}, palette::nearBlack);
        for (const double x : {0.06, 0.19})
            canvas.ellipse({x, 0.535}, {0.032, pose.clip == PoseClip::Hurt ? 0.015 : 0.055}, palette::white);
        canvas.line({{-0.16, 0.36}, {0.02, 0.33}, {0.19, 0.35}}, 0.09, palette::cream);

        const double angle = swordAngle(pose);
        canvas.withTransform(Vec2{0.06, 0.2} + unitVectorFromDegrees(angle) * 0.16, angle, [&] {
            canvas.polygon({{0.06, -0.04}, {0.48, -0.04}, {0.6, 0}, {0.48, 0.04}, {0.06, 0.04}}, palette::white);
            canvas.line({{0.07, -0.08}, {0.07, 0.08}}, 0.045, palette::warning);
            canvas.circle({}, 0.055, lighten(color, 0.4));
        });
    });
}

void paintBlock(Canvas& canvas, Pose pose, Color color) {
    leg(canvas, {-0.16, 0.25}, footOf(pose, 0.5, -1), 0, 0.14, darken(color, 0.5));
    leg(canvas, {0.15, 0.25}, footOf(pose, 0, 1), 0, 0.14, darken(color, 0.35));
    canvas.withTransform({0, 0.15 + bounceOf(pose)}, 16 * coilOf(pose), [&] {
        canvas.box({{-0.35, 0}, {0.35, 0.75}}, darken(color, 0.25), 0.14);
        canvas.box({{-0.35, 0.14}, {0.35, 0.75}}, color, 0.14);
        eye(canvas, {0, 0.47}, 0.085, pose);
        eye(canvas, {0.22, 0.47}, 0.075, pose);
        canvas.line({{-0.1, 0.61}, {0.11, 0.53}, {0.3, 0.6}}, 0.05, darken(color, 0.65));
    });
}

void paintBeetle(Canvas& canvas, Pose pose, Color color) {
    const double coil = coilOf(pose);
    for (const double place : {-1, 0, 1})
        leg(canvas, {place * 0.24 - 0.05, 0.26}, footOf(pose, place / 3, place) * 0.7, -0.07, 0.07,
            darken(color, 0.45));
    canvas.withTransform({-0.25 - 0.12 * std::min(coil, 0.0), 0.15}, coil * (coil > 0 ? 26 : 7), [&] {
        canvas.withTransform({0.55, 0.15}, 22 * coil, [&] {
            canvas.roundedPolygon(
                {{0.06, -0.08}, {0.36, -0.02}, {0.36, 0.42}, {0.36, 0.42}, {0.24, 0.12}, {0.04, 0.12}}, palette::cream);
            canvas.ellipse({}, {0.19, 0.165}, darken(color, 0.45));
            eye(canvas, {0.07, 0.02}, 0.06, pose);
        });
        canvas.roundedPolygon({{-0.22, 0.02}, {-0.22, 0.02}, {-0.22, 0.56}, {0.5, 0.58}, {0.52, 0.02}, {0.52, 0.02}},
                              color);
        canvas.line({{-0.19, 0.05}, {0.49, 0.05}}, 0.08, darken(color, 0.3));
        for (const double x : {0.03, 0.27})
            canvas.line({{x - 0.03, 0.1}, {x - 0.02, 0.3}, {x + 0.03, 0.5}}, 0.035, darken(color, 0.3));
        canvas.line({{-0.1, 0.36}, {0, 0.46}, {0.14, 0.49}}, 0.05, lighten(color, 0.6));
    });
}

void paintBat(Canvas& canvas, Pose pose, Color color) {
    const double coil = coilOf(pose);
    const double flap = pose.clip == PoseClip::Hurt ? -45 : coil != 0 ? 50 * coil : 8 + 38 * pose.sineWave();
    for (const double side : {-1, 1}) {
        canvas.withTransform({0.12 * side, 0.34}, flap * side, {side, 1}, [&] {
            canvas.polygon({{0, 0.08},
                            {0.26, 0.24},
                            {0.6, 0.02},
                            {0.44, 0},
                            {0.38, -0.16},
                            {0.25, -0.07},
                            {0.14, -0.2},
                            {0, -0.1}},
                           darken(color, 0.2));
            canvas.line({{0, 0.08}, {0.26, 0.24}, {0.6, 0.02}}, 0.05, lighten(color, 0.45));
        });
        canvas.polygon({{0.03 * side, 0.45}, {0.19 * side + 0.02, 0.72}, {0.21 * side, 0.36}}, lighten(color, 0.15));
    }
    canvas.ellipse({0, 0.29}, {0.23, 0.26}, lighten(color, 0.15));
    for (const double x : {-0.04, 0.13}) {
        eye(canvas, {x, 0.34}, 0.068, pose);
        canvas.polygon({{x - 0.035, 0.2}, {x + 0.035, 0.2}, {x, 0.08}}, palette::white);
    }
}

void paintTurret(Canvas& canvas, Pose pose, Color color) {
    const double coil = coilOf(pose);
    leg(canvas, {-0.18, 0.36}, footOf(pose, 0.5, 0) - Vec2{0.15, 0}, -0.1, 0.1, darken(color, 0.5));
    leg(canvas, {0.16, 0.36}, footOf(pose, 0, 0) + Vec2{0.15, 0}, 0.1, 0.1, darken(color, 0.5));
    canvas.box({{-0.2, 0.18}, {0.2, 0.4}}, darken(color, 0.4), 0.06);
    // It swells as it loads, and kicks back as it fires.
    const double swell = 1 + 0.18 * std::max(coil, 0.0);
    canvas.withTransform({0.12 * std::min(coil, 0.0) - 0.03, 0.6}, 0, {swell, swell}, [&] {
        canvas.polygon({{-0.2, 0.2}, {-0.32, 0.46}, {-0.12, 0.36}, {-0.06, 0.5}, {0.08, 0.25}}, lighten(color, 0.45));
        canvas.box({{0.1, -0.11}, {0.5, 0.11}}, darken(color, 0.35));
        canvas.box({{0.42, -0.15}, {0.55, 0.15}}, coil > 0 ? palette::warning : lighten(color, 0.45), 0.04);
        canvas.circle({}, 0.32, darken(color, 0.25));
        canvas.ellipse({0, 0.05}, {0.3, 0.27}, color);
        eye(canvas, {0.08, 0.07}, 0.115, pose);
        canvas.line({{-0.07, 0.21}, {0.21, 0.15}}, 0.06, darken(color, 0.6));
    });
}

void paintKnight(Canvas& canvas, Pose pose, Color color) {
    const double coil = coilOf(pose);
    const Pose motorParams =
        pose.clip == PoseClip::Strike ? Pose{PoseClip::Run, pose.frame * 3 % Pose::frameCount} : pose;
    leg(canvas, {-0.16, 0.45}, footOf(motorParams, 0.5, -1), 0.04, 0.17, darken(color, 0.55));
    leg(canvas, {0.12, 0.45}, footOf(motorParams, 0, 1), 0.04, 0.17, darken(color, 0.35));
    canvas.withTransform({0, 0.38 + bounceOf(motorParams)}, 15 * coil, [&] {
        const double lowered = pose.clip == PoseClip::Recover ? -coil : std::min(1.0, 2 * std::abs(coil));
        const double lance =
            pose.clip == PoseClip::Recover ? 85 - 100 * std::min(1.0, lowered * 2) : 85 * (1 - lowered) - 15 * coil;
        canvas.withTransform({0.3 - 0.25 * std::max(coil, 0.0), 0.36}, lance, [&] {
            canvas.line({{-0.5, 0}, {0.6, 0}}, 0.055, palette::woodLight);
            canvas.polygon({{0.52, 0}, {0.62, -0.09}, {0.95, 0}, {0.62, 0.09}}, palette::white);
        });
        canvas.roundedPolygon({{0.02, 0.95}, {-0.1, 1.22}, {-0.42, 1.08}, {-0.5, 0.72}, {-0.5, 0.72}, {-0.26, 0.94}},
                              palette::danger);
        canvas.polygon({{-0.28, 0}, {0.26, 0}, {0.32, 0.58}, {-0.36, 0.58}}, darken(color, 0.2));
        canvas.box({{-0.29, 0.08}, {0.27, 0.17}}, darken(color, 0.6));
        canvas.box({{-0.21, 0.56}, {0.24, 1.02}}, lighten(color, 0.35), 0.16);
        canvas.box({{-0.02, 0.74}, {0.24, 0.84}}, palette::nearBlack, 0.02);
        canvas.circle({0.14, 0.79}, 0.035, palette::warning);
        canvas.ellipse({-0.22, 0.5}, {0.19, 0.15}, lighten(color, 0.2));
        canvas.withTransform({0.22, pose.clip == PoseClip::Recover ? 0.22 + 0.25 * coil : 0.22}, 0, [&] {
            const Canvas::Points shield{{-0.2, 0.3}, {0.2, 0.3}, {0.2, -0.1}, {0, -0.34}, {-0.2, -0.1}, {-0.2, 0.3}};
            canvas.polygon(shield, color);
            canvas.line(shield, 0.05, palette::steel);
            canvas.circle({0, 0.05}, 0.07, palette::warning);
        });
    });
}

void paintHound(Canvas& canvas, Pose pose, Color color) {
    const double coil = coilOf(pose);
    const double pitch = pose.clip == PoseClip::Jump    ? 20
                         : pose.clip == PoseClip::Fall  ? -14
                         : pose.clip == PoseClip::Climb ? 55
                                                        : -9 * coil;
    const double gape = pose.clip == PoseClip::Windup   ? 32 * coil
                        : pose.clip == PoseClip::Strike ? 40 * (1 - pose.progress())
                                                        : 6;
    canvas.withTransform({-0.12 * coil, 0.45}, pitch, [&] {
        canvas.withTransform({0, -0.45}, 0, [&] {
            leg(canvas, {-0.22, 0.42}, footOf(pose, 0.6, -1), -0.08, 0.09, darken(color, 0.5));
            leg(canvas, {0.24, 0.42}, footOf(pose, 0.1, 1), 0.02, 0.09, darken(color, 0.5));
            leg(canvas, {-0.33, 0.45}, footOf(pose, 0.5, -1), -0.08, 0.11, darken(color, 0.2));
            leg(canvas, {0.13, 0.45}, footOf(pose, 0, 1), 0.02, 0.11, darken(color, 0.2));
        });
        const double rise = bounceOf(pose);
        const Vec2 tail{-0.72, 0.34 + 0.07 * pose.sineWave() + 0.15 * coil};
        canvas.roundedPolygon({{-0.34, 0.16}, {-0.52, 0.2}, tail, tail, {-0.64, 0.02}, {-0.34, 0}}, darken(color, 0.2));
        canvas.polygon(
            {{-0.26, 0.12}, {-0.2, 0.28}, {-0.1, 0.19}, {-0.05, 0.37}, {0.04, 0.26}, {0.1, 0.43}, {0.25, 0.15}},
            darken(color, 0.4));
        canvas.roundedPolygon(
            {{-0.48, 0.2 + rise}, {-0.1, 0.16 + rise}, {0.34, 0.34}, {0.36, -0.24}, {-0.12, -0.06}, {-0.46, -0.18}},
            color);
        canvas.withTransform({0.27, 0.23 + rise - 0.12 * std::abs(coil)}, gape * 0.4, [&] {
            canvas.withTransform({0, -0.06}, -gape, [&] {
                canvas.polygon({{0.2, -0.02}, {0.24, 0.06}, {0.28, -0.02}}, palette::white);
                canvas.polygon({{-0.05, 0.02}, {0.32, 0}, {0.29, -0.06}, {-0.02, -0.1}}, lighten(color, 0.45));
            });
            canvas.polygon({{-0.13, 0.06}, {-0.13, 0.36}, {0.06, 0.13}}, darken(color, 0.2));
            canvas.polygon({{0.26, -0.04}, {0.3, -0.13}, {0.34, -0.04}}, palette::white);
            canvas.polygon({{-0.15, -0.08}, {-0.12, 0.14}, {0.1, 0.16}, {0.18, 0.07}, {0.38, 0.04}, {0.37, -0.05}},
                           color);
            canvas.circle({0.37, 0.025}, 0.035, palette::nearBlack);
            eye(canvas, {0.07, 0.055}, 0.052, pose);
        });
    });
}

} // namespace

Drawing drawingOf(std::optional<PlaceholderShape> shape) {
    if (!shape) return {{0.7, 0.9}, paintHero};
    switch (*shape) {
    case PlaceholderShape::Beetle: return {{0.9, 0.7}, paintBeetle};
    case PlaceholderShape::Bat: return {{0.7, 0.6}, paintBat};
    case PlaceholderShape::Turret: return {{0.8, 1}, paintTurret};
    case PlaceholderShape::Knight: return {{0.9, 1.4}, paintKnight};
    case PlaceholderShape::Hound: return {{0.8, 0.9}, paintHound};
    case PlaceholderShape::Imp: return {{0.7, 0.9}, paintImp};
    case PlaceholderShape::Bulwark: return {{1, 1.3}, paintBulwark};
    case PlaceholderShape::Toad: return {{0.9, 0.8}, paintToad};
    case PlaceholderShape::Wraith: return {{0.7, 1.3}, paintWraith};
    case PlaceholderShape::Warden: return {{1.5, 2.2}, paintWarden};
    case PlaceholderShape::Block: break;
    }
    return {{0.7, 0.9}, paintBlock};
}

double coilOf(Pose pose) {
    switch (pose.clip) {
    // Most of the movement comes at once, so that a wind-up is seen as it starts.
    case PoseClip::Windup: return 1 - 0.8 * std::pow(1 - pose.progress(), 3);
    case PoseClip::Strike: return -1;
    case PoseClip::Recover: return std::pow(pose.progress(), 4) - 1;
    default: return 0;
    }
}

} // namespace ledgehound
