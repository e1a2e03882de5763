#include <ledgehound/view/palette.hpp>
#include <ledgehound/view/silhouettes.hpp>

namespace ledgehound {
namespace {

double bladeAngle(Pose pose) {
    switch (pose.clip) {
    case Clip::Windup: return 95 + 45 * coilOf(pose);
    case Clip::Strike: return 35 - 60 * pose.progress();
    case Clip::Recover: return -28;
    case Clip::Roar: return 88;
    case Clip::Hurt: return -40;
    case Clip::Jump:
    case Clip::Fall: return 125;
    default: return 58;
    }
}

void paintLeg(Canvas& canvas, Pose pose, double x, double beat, Color color) {
    const bool striding = pose.clip == Clip::Run;
    const bool airborne = pose.clip == Clip::Jump || pose.clip == Clip::Fall;
    const Vec2 foot{x * (1 + 0.6 * std::abs(coilOf(pose))) + (striding ? 0.28 * pose.wave(beat) : 0),
                    airborne ? 0.3 : 0.11 + (striding ? 0.14 * std::max(0.0, pose.wave(beat + 0.25)) : 0)};
    canvas.line({{x, 0.8}, lerp({x, 0.8}, foot, 0.5) + Vec2{0.08, 0}, foot + Vec2{0, 0.05}}, 0.28, color);
    canvas.line({foot - Vec2{0.04, 0}, foot + Vec2{0.18, 0}}, 0.22, shaded(color, 0.25));
}

void paintHelm(Canvas& canvas, Pose pose, Color color) {
    for (const double side : {-1, 1}) {
        const Vec2 tip{0.46 * side, 0.82};
        canvas.blob({{0.15 * side, 0.26}, {0.58 * side, 0.3}, tip, tip, {0.38 * side, 0.46}, {0.12 * side, 0.44}},
                    shaded(palette::cream, side > 0 ? 0 : 0.25));
    }
    canvas.box({{-0.25, 0}, {0.29, 0.52}}, lit(color, 0.35), 0.16);
    const double gape = pose.clip == Clip::Roar ? 0.15 : 0.04;
    canvas.polygon({{-0.1, 0.35},
                    {0.29, 0.31},
                    {0.29, 0.2},
                    {0.12 + gape, 0.2},
                    {0.12 + gape, 0.02},
                    {0.1 - gape, 0.02},
                    {0.1 - gape, 0.2},
                    {-0.08, 0.22}},
                   palette::ink);
    if (pose.clip != Clip::Hurt)
        for (const double x : {0.02, 0.2}) canvas.ellipse({x, 0.27}, {0.05, 0.035}, palette::warning);
}

void paintBlade(Canvas& canvas, Color color) {
    canvas.line({{-0.28, 0}, {0.2, 0}}, 0.09, palette::wood);
    canvas.polygon({{0.18, -0.13}, {1.25, -0.17}, {1.55, 0}, {1.25, 0.17}, {0.18, 0.13}}, palette::steel);
    canvas.line({{0.3, 0}, {1.2, 0}}, 0.045, shaded(palette::steel, 0.35));
    canvas.line({{0.17, -0.27}, {0.17, 0.27}}, 0.1, palette::warning);
    canvas.disc({}, 0.15, lit(color, 0.25));
}

} // namespace

void paintWarden(Canvas& canvas, Pose pose, Color color) {
    const double coil = coilOf(pose);
    const bool roaring = pose.clip == Clip::Roar;
    const double flutter = 0.06 * pose.wave() + (roaring || pose.clip == Clip::Fall ? 0.4 : 0);
    const Vec2 hem{-0.95 - 0.2 * std::abs(coil), 0.2 + flutter};
    canvas.blob({{0, 1.75}, {-0.6, 1.65}, hem, hem, {-0.55, 0.4}, {-0.35, 0.15}, {-0.35, 0.15}, {0, 0.6}},
                shaded(palette::danger, 0.45));
    paintLeg(canvas, pose, -0.28, 0.5, shaded(color, 0.55));
    paintLeg(canvas, pose, 0.22, 0, shaded(color, 0.35));
    canvas.placed({0, 0.7}, roaring ? 12 + 2 * pose.wave() : 14 * coil, [&] {
        canvas.polygon({{-0.48, -0.12}, {0.44, -0.12}, {0.34, 0.25}, {-0.38, 0.25}}, shaded(color, 0.4));
        canvas.polygon({{-0.38, 0.2}, {0.34, 0.2}, {0.6, 0.85}, {0.4, 1.02}, {-0.45, 1.02}, {-0.62, 0.85}}, color);
        canvas.box({{-0.4, 0.14}, {0.37, 0.27}}, shaded(color, 0.7));
        canvas.disc({0.12, 0.7}, 0.1, palette::warning);
        canvas.polygon({{0.12, 0.7}, {0.04, 0.44}, {0.2, 0.44}}, palette::warning);
        canvas.placed({0.06, 0.96}, roaring ? 18 : 8 * std::min(coil, 0.0), [&] { paintHelm(canvas, pose, color); });
        canvas.polygon({{-0.66, 0.95}, {-0.78, 1.32}, {-0.42, 1.08}}, palette::cream);
        canvas.ellipse({-0.46, 0.9}, {0.3, 0.24}, lit(color, 0.2));
        const double angle = bladeAngle(pose);
        const Vec2 shoulder{0.42, 0.82};
        const Vec2 hand = shoulder + heading(angle > 80 ? angle - 30 : -50) * 0.45;
        canvas.line({shoulder, hand}, 0.22, shaded(color, 0.25));
        canvas.placed(hand, angle, [&] { paintBlade(canvas, color); });
    });
}

} // namespace ledgehound
