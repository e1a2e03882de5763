#include <ledgehound/view/actors/placeholder_shapes/silhouettes.hpp>
#include <ledgehound/view/gfx/palette.hpp>

namespace ledgehound {
namespace {

double bladeAngle(Pose pose) {
    switch (pose.clip) {
    case PoseClip::Windup: return 95 + 45 * coilOf(pose);
    case PoseClip::Strike: return 35 - 60 * pose.progress();
    case PoseClip::Recover: return -28;
    case PoseClip::Roar: return 88;
    case PoseClip::Hurt: return -40;
    case PoseClip::Jump:
    case PoseClip::Fall: return 125;
    default: return 58;
    }
}

void paintLeg(Canvas& canvas, Pose pose, double x, double beat, Color color) {
    const bool striding = pose.clip == PoseClip::Run;
    const bool airborne = pose.clip == PoseClip::Jump || pose.clip == PoseClip::Fall;
    const Vec2 foot{x * (1 + 0.6 * std::abs(coilOf(pose))) + (striding ? 0.28 * pose.sineWave(beat) : 0),
                    airborne ? 0.3 : 0.11 + (striding ? 0.14 * std::max(0.0, pose.sineWave(beat + 0.25)) : 0)};
    canvas.line({{x, 0.8}, lerp({x, 0.8}, foot, 0.5) + Vec2{0.08, 0}, foot + Vec2{0, 0.05}}, 0.28, color);
    canvas.line({foot - Vec2{0.04, 0}, foot + Vec2{0.18, 0}}, 0.22, darken(color, 0.25));
}

void paintHelm(Canvas& canvas, Pose pose, Color color) {
    for (const double side : {-1, 1}) {
        const Vec2 tip{0.46 * side, 0.82};
        canvas.roundedPolygon(
            {{0.15 * side, 0.26}, {0.58 * side, 0.3}, tip, tip, {0.38 * side, 0.46}, {0.12 * side, 0.44}},
            darken(palette::cream, side > 0 ? 0 : 0.25));
    }
    canvas.box({{-0.25, 0}, {0.29, 0.52}}, lighten(color, 0.35), 0.16);
    const double gape = pose.clip == PoseClip::Roar ? 0.15 : 0.04;
    canvas.polygon({{-0.1, 0.35},
                    {0.29, 0.31},
                    {0.29, 0.2},
                    {0.12 + gape, 0.2},
                    {0.12 + gape, 0.02},
                    {0.1 - gape, 0.02},
                    {0.1 - gape, 0.2},
                    {-0.08, 0.22}},
                   palette::nearBlack);
    if (pose.clip != PoseClip::Hurt)
        for (const double x : {0.02, 0.2}) canvas.ellipse({x, 0.27}, {0.05, 0.035}, palette::warning);
}

void paintBlade(Canvas& canvas, Color color) {
    canvas.line({{-0.28, 0}, {0.2, 0}}, 0.09, palette::wood);
    canvas.polygon({{0.18, -0.13}, {1.25, -0.17}, {1.55, 0}, {1.25, 0.17}, {0.18, 0.13}}, palette::steel);
    canvas.line({{0.3, 0}, {1.2, 0}}, 0.045, darken(palette::steel, 0.35));
    canvas.line({{0.17, -0.27}, {0.17, 0.27}}, 0.1, palette::warning);
    canvas.circle({}, 0.15, lighten(color, 0.25));
}

} // namespace

void paintWarden(Canvas& canvas, Pose pose, Color color) {
    const double coil = coilOf(pose);
    const bool roaring = pose.clip == PoseClip::Roar;
    const double flutter = 0.06 * pose.sineWave() + (roaring || pose.clip == PoseClip::Fall ? 0.4 : 0);
    const Vec2 hem{-0.95 - 0.2 * std::abs(coil), 0.2 + flutter};
    canvas.roundedPolygon({{0, 1.75}, {-0.6, 1.65}, hem, hem, {-0.55, 0.4}, {-0.35, 0.15}, {-0.35, 0.15}, {0, 0.6}},
                          darken(palette::danger, 0.45));
    paintLeg(canvas, pose, -0.28, 0.5, darken(color, 0.55));
    paintLeg(canvas, pose, 0.22, 0, darken(color, 0.35));
    canvas.withTransform({0, 0.7}, roaring ? 12 + 2 * pose.sineWave() : 14 * coil, [&] {
        canvas.polygon({{-0.48, -0.12}, {0.44, -0.12}, {0.34, 0.25}, {-0.38, 0.25}}, darken(color, 0.4));
        canvas.polygon({{-0.38, 0.2}, {0.34, 0.2}, {0.6, 0.85}, {0.4, 1.02}, {-0.45, 1.02}, {-0.62, 0.85}}, color);
        canvas.box({{-0.4, 0.14}, {0.37, 0.27}}, darken(color, 0.7));
        canvas.circle({0.12, 0.7}, 0.1, palette::warning);
        canvas.polygon({{0.12, 0.7}, {0.04, 0.44}, {0.2, 0.44}}, palette::warning);
        canvas.withTransform({0.06, 0.96}, roaring ? 18 : 8 * std::min(coil, 0.0),
                             [&] { paintHelm(canvas, pose, color); });
        canvas.polygon({{-0.66, 0.95}, {-0.78, 1.32}, {-0.42, 1.08}}, palette::cream);
        canvas.ellipse({-0.46, 0.9}, {0.3, 0.24}, lighten(color, 0.2));
        const double angle = bladeAngle(pose);
        const Vec2 shoulder{0.42, 0.82};
        const Vec2 hand = shoulder + unitVectorFromDegrees(angle > 80 ? angle - 30 : -50) * 0.45;
        canvas.line({shoulder, hand}, 0.22, darken(color, 0.25));
        canvas.withTransform(hand, angle, [&] { paintBlade(canvas, color); });
    });
}

} // namespace ledgehound
