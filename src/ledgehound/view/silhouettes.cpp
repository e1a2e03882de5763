#include <ledgehound/view/limbs.hpp>
#include <ledgehound/view/oddities.hpp>
#include <ledgehound/view/palette.hpp>
#include <ledgehound/view/silhouettes.hpp>

namespace ledgehound {
namespace {

double swordAngle(Pose pose) {
    switch (pose.clip) {
    case Clip::Windup: return 100 + 40 * pose.progress();
    case Clip::Strike: return 40 - 65 * pose.progress();
    case Clip::Recover: return -25;
    case Clip::Plunge: return -90;
    case Clip::Idle: return -18;
    default: return 172;
    }
}

void paintHero(Canvas& canvas, Pose pose, Color color) {
    const bool still = pose.clip == Clip::Idle;
    const double lean = pose.clip == Clip::Dash ? -22 : pose.clip == Clip::Run ? -9 : 11 * coilOf(pose);
    const double lift = pose.clip == Clip::Fall ? 0.26 : pose.clip == Clip::Jump ? -0.16 : still ? -0.2 : 0.03;
    const double flutter = pose.wave() * (still ? 0.02 : 0.06);
    leg(canvas, {-0.09, 0.3}, footOf(pose, 0.5, -1), 0.03, 0.11, shaded(palette::steel, 0.45));
    leg(canvas, {0.08, 0.3}, footOf(pose, 0, 1), 0.03, 0.11, palette::steel);
    canvas.placed({0, 0.2 + bounceOf(pose)}, lean, [&] {
        const Vec2 tip{still ? -0.45 : -0.66, 0.36 + lift + flutter};
        canvas.blob(
            {{0, 0.42}, {-0.3, 0.45 + lift / 3 - flutter}, tip, tip, {-0.3, 0.26 + lift / 3 - flutter}, {0, 0.28}},
            shaded(palette::cream, 0.12));
        canvas.blob({{-0.33, 0.02}, {-0.33, 0.02}, {0, -0.03}, {0.25, 0.02}, {0.25, 0.02}, {0.18, 0.46}, {-0.18, 0.46}},
                    shaded(color, 0.22));
        canvas.blob({{-0.22, 0.32}, {0.32, 0.3}, {0.33, 0.68}, {0, 0.8}, {-0.38, 0.74}, {-0.38, 0.74}, {-0.24, 0.56}},
                    color);
        canvas.ellipse({0.11, 0.53}, {0.17, 0.125}, palette::ink);
        for (const double x : {0.06, 0.19})
            canvas.ellipse({x, 0.535}, {0.032, pose.clip == Clip::Hurt ? 0.015 : 0.055}, palette::white);
        canvas.line({{-0.16, 0.36}, {0.02, 0.33}, {0.19, 0.35}}, 0.09, palette::cream);

        const double angle = swordAngle(pose);
        canvas.placed(Vec2{0.06, 0.2} + heading(angle) * 0.16, angle, [&] {
            canvas.polygon({{0.06, -0.04}, {0.48, -0.04}, {0.6, 0}, {0.48, 0.04}, {0.06, 0.04}}, palette::white);
            canvas.line({{0.07, -0.08}, {0.07, 0.08}}, 0.045, palette::warning);
            canvas.disc({}, 0.055, lit(color, 0.4));
        });
    });
}

void paintBlock(Canvas& canvas, Pose pose, Color color) {
    leg(canvas, {-0.16, 0.25}, footOf(pose, 0.5, -1), 0, 0.14, shaded(color, 0.5));
    leg(canvas, {0.15, 0.25}, footOf(pose, 0, 1), 0, 0.14, shaded(color, 0.35));
    canvas.placed({0, 0.15 + bounceOf(pose)}, 16 * coilOf(pose), [&] {
        canvas.box({{-0.35, 0}, {0.35, 0.75}}, shaded(color, 0.25), 0.14);
        canvas.box({{-0.35, 0.14}, {0.35, 0.75}}, color, 0.14);
        eye(canvas, {0, 0.47}, 0.085, pose);
        eye(canvas, {0.22, 0.47}, 0.075, pose);
        canvas.line({{-0.1, 0.61}, {0.11, 0.53}, {0.3, 0.6}}, 0.05, shaded(color, 0.65));
    });
}

void paintBeetle(Canvas& canvas, Pose pose, Color color) {
    const double coil = coilOf(pose);
    for (const double place : {-1, 0, 1})
        leg(canvas, {place * 0.24 - 0.05, 0.26}, footOf(pose, place / 3, place) * 0.7, -0.07, 0.07,
            shaded(color, 0.45));
    canvas.placed({-0.25 - 0.12 * std::min(coil, 0.0), 0.15}, coil * (coil > 0 ? 26 : 7), [&] {
        canvas.placed({0.55, 0.15}, 22 * coil, [&] {
            canvas.blob({{0.06, -0.08}, {0.36, -0.02}, {0.36, 0.42}, {0.36, 0.42}, {0.24, 0.12}, {0.04, 0.12}},
                        palette::cream);
            canvas.ellipse({}, {0.19, 0.165}, shaded(color, 0.45));
            eye(canvas, {0.07, 0.02}, 0.06, pose);
        });
        canvas.blob({{-0.22, 0.02}, {-0.22, 0.02}, {-0.22, 0.56}, {0.5, 0.58}, {0.52, 0.02}, {0.52, 0.02}}, color);
        canvas.line({{-0.19, 0.05}, {0.49, 0.05}}, 0.08, shaded(color, 0.3));
        for (const double x : {0.03, 0.27})
            canvas.line({{x - 0.03, 0.1}, {x - 0.02, 0.3}, {x + 0.03, 0.5}}, 0.035, shaded(color, 0.3));
        canvas.line({{-0.1, 0.36}, {0, 0.46}, {0.14, 0.49}}, 0.05, lit(color, 0.6));
    });
}

void paintBat(Canvas& canvas, Pose pose, Color color) {
    const double coil = coilOf(pose);
    const double flap = pose.clip == Clip::Hurt ? -45 : coil != 0 ? 50 * coil : 8 + 38 * pose.wave();
    for (const double side : {-1, 1}) {
        canvas.placed({0.12 * side, 0.34}, flap * side, {side, 1}, [&] {
            canvas.polygon({{0, 0.08},
                            {0.26, 0.24},
                            {0.6, 0.02},
                            {0.44, 0},
                            {0.38, -0.16},
                            {0.25, -0.07},
                            {0.14, -0.2},
                            {0, -0.1}},
                           shaded(color, 0.2));
            canvas.line({{0, 0.08}, {0.26, 0.24}, {0.6, 0.02}}, 0.05, lit(color, 0.45));
        });
        canvas.polygon({{0.03 * side, 0.45}, {0.19 * side + 0.02, 0.72}, {0.21 * side, 0.36}}, lit(color, 0.15));
    }
    canvas.ellipse({0, 0.29}, {0.23, 0.26}, lit(color, 0.15));
    for (const double x : {-0.04, 0.13}) {
        eye(canvas, {x, 0.34}, 0.068, pose);
        canvas.polygon({{x - 0.035, 0.2}, {x + 0.035, 0.2}, {x, 0.08}}, palette::white);
    }
}

void paintTurret(Canvas& canvas, Pose pose, Color color) {
    const double coil = coilOf(pose);
    leg(canvas, {-0.18, 0.36}, footOf(pose, 0.5, 0) - Vec2{0.15, 0}, -0.1, 0.1, shaded(color, 0.5));
    leg(canvas, {0.16, 0.36}, footOf(pose, 0, 0) + Vec2{0.15, 0}, 0.1, 0.1, shaded(color, 0.5));
    canvas.box({{-0.2, 0.18}, {0.2, 0.4}}, shaded(color, 0.4), 0.06);
    // It swells as it loads, and kicks back as it fires.
    const double swell = 1 + 0.18 * std::max(coil, 0.0);
    canvas.placed({0.12 * std::min(coil, 0.0) - 0.03, 0.6}, 0, {swell, swell}, [&] {
        canvas.polygon({{-0.2, 0.2}, {-0.32, 0.46}, {-0.12, 0.36}, {-0.06, 0.5}, {0.08, 0.25}}, lit(color, 0.45));
        canvas.box({{0.1, -0.11}, {0.5, 0.11}}, shaded(color, 0.35));
        canvas.box({{0.42, -0.15}, {0.55, 0.15}}, coil > 0 ? palette::warning : lit(color, 0.45), 0.04);
        canvas.disc({}, 0.32, shaded(color, 0.25));
        canvas.ellipse({0, 0.05}, {0.3, 0.27}, color);
        eye(canvas, {0.08, 0.07}, 0.115, pose);
        canvas.line({{-0.07, 0.21}, {0.21, 0.15}}, 0.06, shaded(color, 0.6));
    });
}

void paintKnight(Canvas& canvas, Pose pose, Color color) {
    const double coil = coilOf(pose);
    const Pose gait = pose.clip == Clip::Strike ? Pose{Clip::Run, pose.frame * 3 % Pose::frames} : pose;
    leg(canvas, {-0.16, 0.45}, footOf(gait, 0.5, -1), 0.04, 0.17, shaded(color, 0.55));
    leg(canvas, {0.12, 0.45}, footOf(gait, 0, 1), 0.04, 0.17, shaded(color, 0.35));
    canvas.placed({0, 0.38 + bounceOf(gait)}, 15 * coil, [&] {
        const double lowered = pose.clip == Clip::Recover ? -coil : std::min(1.0, 2 * std::abs(coil));
        const double lance =
            pose.clip == Clip::Recover ? 85 - 100 * std::min(1.0, lowered * 2) : 85 * (1 - lowered) - 15 * coil;
        canvas.placed({0.3 - 0.25 * std::max(coil, 0.0), 0.36}, lance, [&] {
            canvas.line({{-0.5, 0}, {0.6, 0}}, 0.055, palette::woodLight);
            canvas.polygon({{0.52, 0}, {0.62, -0.09}, {0.95, 0}, {0.62, 0.09}}, palette::white);
        });
        canvas.blob({{0.02, 0.95}, {-0.1, 1.22}, {-0.42, 1.08}, {-0.5, 0.72}, {-0.5, 0.72}, {-0.26, 0.94}},
                    palette::danger);
        canvas.polygon({{-0.28, 0}, {0.26, 0}, {0.32, 0.58}, {-0.36, 0.58}}, shaded(color, 0.2));
        canvas.box({{-0.29, 0.08}, {0.27, 0.17}}, shaded(color, 0.6));
        canvas.box({{-0.21, 0.56}, {0.24, 1.02}}, lit(color, 0.35), 0.16);
        canvas.box({{-0.02, 0.74}, {0.24, 0.84}}, palette::ink, 0.02);
        canvas.disc({0.14, 0.79}, 0.035, palette::warning);
        canvas.ellipse({-0.22, 0.5}, {0.19, 0.15}, lit(color, 0.2));
        canvas.placed({0.22, pose.clip == Clip::Recover ? 0.22 + 0.25 * coil : 0.22}, 0, [&] {
            const Canvas::Points shield{{-0.2, 0.3}, {0.2, 0.3}, {0.2, -0.1}, {0, -0.34}, {-0.2, -0.1}, {-0.2, 0.3}};
            canvas.polygon(shield, color);
            canvas.line(shield, 0.05, palette::steel);
            canvas.disc({0, 0.05}, 0.07, palette::warning);
        });
    });
}

void paintHound(Canvas& canvas, Pose pose, Color color) {
    const double coil = coilOf(pose);
    const double pitch = pose.clip == Clip::Jump    ? 20
                         : pose.clip == Clip::Fall  ? -14
                         : pose.clip == Clip::Climb ? 55
                                                    : -9 * coil;
    const double gape = pose.clip == Clip::Windup   ? 32 * coil
                        : pose.clip == Clip::Strike ? 40 * (1 - pose.progress())
                                                    : 6;
    canvas.placed({-0.12 * coil, 0.45}, pitch, [&] {
        canvas.placed({0, -0.45}, 0, [&] {
            leg(canvas, {-0.22, 0.42}, footOf(pose, 0.6, -1), -0.08, 0.09, shaded(color, 0.5));
            leg(canvas, {0.24, 0.42}, footOf(pose, 0.1, 1), 0.02, 0.09, shaded(color, 0.5));
            leg(canvas, {-0.33, 0.45}, footOf(pose, 0.5, -1), -0.08, 0.11, shaded(color, 0.2));
            leg(canvas, {0.13, 0.45}, footOf(pose, 0, 1), 0.02, 0.11, shaded(color, 0.2));
        });
        const double rise = bounceOf(pose);
        const Vec2 tail{-0.72, 0.34 + 0.07 * pose.wave() + 0.15 * coil};
        canvas.blob({{-0.34, 0.16}, {-0.52, 0.2}, tail, tail, {-0.64, 0.02}, {-0.34, 0}}, shaded(color, 0.2));
        canvas.polygon(
            {{-0.26, 0.12}, {-0.2, 0.28}, {-0.1, 0.19}, {-0.05, 0.37}, {0.04, 0.26}, {0.1, 0.43}, {0.25, 0.15}},
            shaded(color, 0.4));
        canvas.blob(
            {{-0.48, 0.2 + rise}, {-0.1, 0.16 + rise}, {0.34, 0.34}, {0.36, -0.24}, {-0.12, -0.06}, {-0.46, -0.18}},
            color);
        canvas.placed({0.27, 0.23 + rise - 0.12 * std::abs(coil)}, gape * 0.4, [&] {
            canvas.placed({0, -0.06}, -gape, [&] {
                canvas.polygon({{0.2, -0.02}, {0.24, 0.06}, {0.28, -0.02}}, palette::white);
                canvas.polygon({{-0.05, 0.02}, {0.32, 0}, {0.29, -0.06}, {-0.02, -0.1}}, lit(color, 0.45));
            });
            canvas.polygon({{-0.13, 0.06}, {-0.13, 0.36}, {0.06, 0.13}}, shaded(color, 0.2));
            canvas.polygon({{0.26, -0.04}, {0.3, -0.13}, {0.34, -0.04}}, palette::white);
            canvas.polygon({{-0.15, -0.08}, {-0.12, 0.14}, {0.1, 0.16}, {0.18, 0.07}, {0.38, 0.04}, {0.37, -0.05}},
                           color);
            canvas.disc({0.37, 0.025}, 0.035, palette::ink);
            eye(canvas, {0.07, 0.055}, 0.052, pose);
        });
    });
}

} // namespace

Drawing drawingOf(std::optional<Silhouette> shape) {
    if (!shape) return {{0.7, 0.9}, paintHero};
    switch (*shape) {
    case Silhouette::Beetle: return {{0.9, 0.7}, paintBeetle};
    case Silhouette::Bat: return {{0.7, 0.6}, paintBat};
    case Silhouette::Turret: return {{0.8, 1}, paintTurret};
    case Silhouette::Knight: return {{0.9, 1.4}, paintKnight};
    case Silhouette::Hound: return {{0.8, 0.9}, paintHound};
    case Silhouette::Imp: return {{0.7, 0.9}, paintImp};
    case Silhouette::Bulwark: return {{1, 1.3}, paintBulwark};
    case Silhouette::Toad: return {{0.9, 0.8}, paintToad};
    case Silhouette::Wraith: return {{0.7, 1.3}, paintWraith};
    case Silhouette::Warden: return {{1.5, 2.2}, paintWarden};
    case Silhouette::Block: break;
    }
    return {{0.7, 0.9}, paintBlock};
}

double coilOf(Pose pose) {
    switch (pose.clip) {
    // Most of the movement comes at once, so that a wind-up is seen as it starts.
    case Clip::Windup: return 1 - 0.8 * std::pow(1 - pose.progress(), 3);
    case Clip::Strike: return -1;
    case Clip::Recover: return std::pow(pose.progress(), 4) - 1;
    default: return 0;
    }
}

} // namespace ledgehound
