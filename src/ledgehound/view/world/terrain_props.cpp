#include <ledgehound/view/gfx/palette.hpp>
#include <ledgehound/view/world/terrain_props.hpp>

namespace ledgehound {
namespace {

constexpr double platformThickness = 0.24;
constexpr Color ironColor = Color::fromHex(0x4a4c68);

} // namespace

void paintMovingPlatform(Canvas& canvas, double half) {
    const double keel = std::min(half, 0.6);
    canvas.drawRadialGlow({0, -0.3}, 0.4, withOpacity(palette::frost, 0.5));
    canvas.fillPolygon({{-half * 0.9, -0.2}, {half * 0.9, -0.2}, {keel / 2, -0.44}, {-keel / 2, -0.44}},
                       darken(ironColor, 0.5));
    canvas.fillBox(Box{{-half, -platformThickness}, {half, 0}}.expanded(0.03), palette::nearBlack, 0.08);
    canvas.fillBox({{-half, -platformThickness}, {half, 0}}, ironColor, 0.06);
    for (int rivet = 0; rivet * 0.4 + 0.3 < half - 0.05; ++rivet)
        for (const double side : {-1, 1}) canvas.fillCircle({side * (0.3 + rivet * 0.4), -0.15}, 0.028, palette::muted);
    canvas.fillBox({{-half, -0.07}, {half, 0}}, palette::steel, 0.035);
    canvas.fillPolygon({{0, -0.12}, {0.13, -0.3}, {0, -0.52}, {-0.13, -0.3}}, palette::frost);
}

void paintLadder(Canvas& canvas, const Box& ladder, const BiomeStyle& look) {
    const Range rails = ladder.xs().inset(0.2);
    const Range ys = ladder.ys().intersection(canvas.area().ys().expanded(1));
    const auto forEachRung = [&](auto paint) {
        for (auto rung = static_cast<int>(std::floor(ys.min * 3)); rung < ys.max * 3; ++rung)
            if (const double y = (rung + 0.5) / 3; ys.contains(y)) paint(y);
    };
    forEachRung([&](double y) {
        canvas.fillBox({{rails.min, y - 0.065}, {rails.max, y + 0.055}}, palette::nearBlack);
        canvas.fillBox({{rails.min, y - 0.04}, {rails.max, y + 0.035}}, look.plankColor);
        canvas.fillBox({{rails.min, y}, {rails.max, y + 0.035}}, palette::woodLight);
    });
    for (const double x : {rails.min, rails.max}) {
        canvas.fillBox({{x - 0.075, ys.min}, {x + 0.075, ys.max}}, palette::nearBlack);
        canvas.fillBox({{x - 0.05, ys.min}, {x + 0.05, ys.max}}, look.plankColor);
        canvas.fillBox({{x + 0.02, ys.min}, {x + 0.05, ys.max}}, lighten(look.plankColor, 0.3));
        forEachRung([&](double y) {
            canvas.strokePolyline({{x - 0.04, y - 0.03}, {x + 0.04, y + 0.03}}, 0.03, lighten(look.plankColor, 0.5));
        });
    }
}

void paintSpikes(Canvas& canvas, Vec2 cell) {
    const auto spike = [&](double x, double height, double shade) {
        const Vec2 foot = cell + Vec2{x, 0};
        const Vec2 tip = foot + Vec2{0, height};
        const Vec2 half{0.14, 0};
        canvas.fillPolygon({foot - half * 1.25, foot + half * 1.25, tip + Vec2{0, 0.08}}, palette::nearBlack);
        canvas.fillPolygon({foot - half, foot + half, tip}, darken(palette::danger, shade + 0.3));
        canvas.fillGradientPolygon({foot, foot + half, tip}, lerp(foot, tip, 0.3),
                                   darken(lighten(palette::danger, 0.2), shade), lerp(foot, tip, 0.65),
                                   darken(palette::cream, shade));
    };
    canvas.fillGradientPolygon(boxToPolygon({cell, cell + Vec2{1, 0.9}}), cell, withOpacity(palette::danger, 0.3),
                               cell + Vec2{0, 0.9}, withOpacity(palette::danger, 0));
    for (const double x : {1.0 / 3, 2.0 / 3}) spike(x, 0.4, 0.4);
    for (const double x : {1.0 / 6, 0.5, 5.0 / 6}) spike(x, x == 0.5 ? 0.6 : 0.52, 0);
    canvas.fillBox({cell, cell + Vec2{1, 0.08}}, darken(ironColor, 0.4));
}

void paintHazard(Canvas& canvas, const Canvas::Points& outline) {
    canvas.fillPolygon(outline, darken(palette::danger, 0.6));
    const Box near = canvas.area().expanded(0.5);
    for (std::size_t index = 1; index < outline.size(); ++index) {
        const Vec2 span = outline[index] - outline[index - 1];
        const Vec2 step = normalized(span) * 0.12;
        const int teeth = static_cast<int>(length(span) * 4);
        for (int tooth = 0; tooth < teeth; ++tooth)
            if (const Vec2 at = outline[index - 1] + span * ((tooth + 0.5) / teeth); near.contains(at)) {
                const Vec2 tip = at + Vec2{step.y, -step.x} * 1.6;
                canvas.strokePolyline({at - step, tip, at + step}, 0.06, palette::nearBlack);
                canvas.fillPolygon({at - step, at + step, tip}, palette::danger);
                canvas.fillPolygon({at, at + step, tip}, palette::cream);
            }
    }
    canvas.strokePolyline(outline, 0.07, palette::danger);
}

} // namespace ledgehound
