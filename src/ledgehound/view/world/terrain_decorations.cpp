#include <ledgehound/view/gfx/palette.hpp>
#include <ledgehound/view/world/terrain_decorations.hpp>

namespace ledgehound {
namespace {

constexpr Color lampLightColor = Color::fromHex(0xffc27a);

void paintGrassBlade(Canvas& canvas, Vec2 root, Vec2 reach, double width, Color color) {
    const Vec2 bend = root + Vec2{reach.x * 0.2, reach.y * 0.6};
    const Vec2 side{width, 0};
    canvas.fillPolygon({root - side, root + side, bend + side * 0.7, root + reach, bend - side * 0.7}, color);
}

void paintLeaf(Canvas& canvas, Vec2 stalk, double degrees, double size, Color color) {
    const Vec2 out = unitVectorFromDegrees(degrees) * size;
    const Vec2 across = Vec2{-out.y, out.x} * 0.3;
    canvas.fillPolygon({stalk, stalk + out * 0.4 + across, stalk + out, stalk + out * 0.4 - across}, color);
}

void paintGrass(Canvas& canvas, const BiomeStyle& look, Random& random) {
    const double height = random.between(0.14, 0.36);
    for (int blade = -2; blade <= 2; ++blade) {
        const Vec2 reach{blade * 0.05 + random.between(-0.05, 0.05), height * random.between(0.5, 1)};
        paintGrassBlade(canvas, {blade * 0.04, -0.02}, reach, 0.022,
                        lerpColor(look.foliageColor, look.floorHighlightColor, random.between(0, 0.55)));
    }
}

void paintFlower(Canvas& canvas, const BiomeStyle& look, Random& random) {
    const Vec2 head{random.between(0, 0.12), random.between(0.24, 0.46)};
    canvas.strokePolyline({{}, {head.x * 0.2, head.y * 0.6}, head}, 0.022, look.foliageColor);
    paintLeaf(canvas, {0, 0.06}, 140, 0.15, look.foliageColor);
    for (int petal = 0; petal < 5; ++petal)
        canvas.fillCircle(head + unitVectorFromDegrees(72 * petal + 18) * 0.045, 0.032, look.accentColor);
    canvas.fillCircle(head, 0.022, palette::woodLight);
}

void paintFern(Canvas& canvas, const BiomeStyle& look, Random& random) {
    for (const double lean : {-42.0, 38.0, -12.0, 14.0}) {
        const double step = random.between(0.075, 0.115);
        const Color color = darken(look.foliageColor, std::abs(lean) / 130);
        Vec2 at;
        for (int pair = 0; pair < 6; ++pair) {
            const double degrees = 90 + lean * (0.6 + pair * 0.3);
            at += unitVectorFromDegrees(degrees) * step;
            for (const double side : {-50, 50}) paintLeaf(canvas, at, degrees + side, 0.17 - pair * 0.018, color);
        }
    }
}

void paintMushrooms(Canvas& canvas, const BiomeStyle& look, Random& random) {
    canvas.drawRadialGlow({0, 0.2}, 0.55, withOpacity(look.accentColor, 0.22));
    for (const double x : {0.0, 0.15, -0.12}) {
        const double size = x == 0 ? random.between(0.24, 0.34) : random.between(0.1, 0.18);
        const Vec2 top{x * 1.3, size};
        canvas.strokePolyline({{x, 0}, top}, size * 0.2, lerpColor(look.accentColor, look.rockSurfaceColor, 0.5));
        const Vec2 brim{size * 0.55, 0};
        const Vec2 dome{0, size * 0.45};
        canvas.fillRoundedPolygon(
            {top - brim, top - brim, top - brim * 0.7 + dome, top + brim * 0.7 + dome, top + brim, top + brim},
            look.accentColor);
    }
}

void paintCrystals(Canvas& canvas, const BiomeStyle& look, Random& random) {
    const Color color = lerpColor(look.accentColor, palette::frost, random.nextDouble());
    canvas.drawRadialGlow({0, 0.2}, 0.85, withOpacity(color, 0.3));
    for (const double lean : {38.0, -32.0, 6.0}) {
        const double height = random.between(0.4, 0.6) - std::abs(lean) / 190;
        canvas.withTransform({-lean / 500, -0.04}, lean, [&] {
            const double shoulder = height - 0.08;
            canvas.fillPolygon({{-0.06, 0}, {0.06, 0}, {0.09, shoulder}, {0, height}, {-0.09, shoulder}},
                               darken(color, 0.35));
            canvas.fillPolygon({{0, 0}, {0.06, 0}, {0.09, shoulder}, {0, height}}, color);
        });
    }
}

void paintRubble(Canvas& canvas, const BiomeStyle& look, Random& random) {
    for (const double x : {0.0, 0.17, -0.15}) {
        const double size = random.between(0.06, x == 0 ? 0.19 : 0.1);
        const Vec2 peak{x + size * 0.2, size};
        canvas.fillPolygon({{x - size, 0}, {x + size, 0}, peak, {x - size * 0.6, size * 0.7}}, look.rockSurfaceColor);
        canvas.fillPolygon({{x, 0}, {x + size, 0}, {x + size * 0.8, size * 0.6}, peak},
                           lerpColor(look.rockSurfaceColor, look.floorHighlightColor, 0.25));
    }
}

void paintCandles(Canvas& canvas, Random& random) {
    canvas.drawRadialGlow({0, 0.3}, 0.9, withOpacity(lampLightColor, 0.28));
    for (const double x : {-0.12, 0.0, 0.11}) {
        const double height = random.between(0.1, 0.3);
        canvas.fillBox({{x - 0.035, 0}, {x + 0.035, height}}, darken(palette::cream, 0.3), 0.015);
        canvas.fillEllipse({x, height + 0.07}, {0.025, 0.055}, lighten(lampLightColor, 0.6));
    }
}

Canvas::Points hangingStrandPoints(Random& random, double longest) {
    const double phase = random.between(0, 6);
    const int joints = static_cast<int>(random.between(0.4, longest) / 0.11);
    Canvas::Points points{{0, 0.04}};
    for (int joint = 1; joint <= joints; ++joint)
        points.push_back({0.06 * (std::sin(phase + joint * 0.7) - std::sin(phase)), -0.11 * joint});
    return points;
}

void paintRoot(Canvas& canvas, const BiomeStyle& look, Random& random) {
    const Canvas::Points points = hangingStrandPoints(random, 1);
    for (std::size_t index = 1; index < points.size(); ++index)
        canvas.strokePolyline({points[index - 1], points[index]},
                              0.015 + 0.009 * static_cast<double>(points.size() - index),
                              lerpColor(look.rockInteriorColor, look.plankColor, 0.3));
}

void paintVine(Canvas& canvas, const BiomeStyle& look, Random& random) {
    const Canvas::Points points = hangingStrandPoints(random, 1.4);
    canvas.strokePolyline(points, 0.025, darken(look.foliageColor, 0.5));
    for (std::size_t index = 1; index < points.size(); ++index) {
        const double size = random.between(0.13, 0.2);
        paintLeaf(canvas, points[index], index % 2 == 0 ? -35 : -145, size,
                  darken(look.foliageColor, random.between(0, 0.45)));
    }
}

void paintStalactite(Canvas& canvas, const BiomeStyle& look, Random& random) {
    const double drop = 0.25 + 0.85 * std::pow(random.nextDouble(), 2);
    const double half = 0.1 + drop * 0.1;
    canvas.fillRoundedPolygon({{-half, 0.05},
                               {-half, 0.05},
                               {-half * 0.3, -drop * 0.5},
                               {0, -drop * 1.15},
                               {half * 0.4, -drop * 0.4},
                               {half, 0.05},
                               {half, 0.05}},
                              lerpColor(look.rockInteriorColor, look.rockSurfaceColor, random.between(0.35, 0.8)));
}

Vec2 paintChain(Canvas& canvas, const BiomeStyle& look, int links) {
    const Color iron = lerpColor(look.rockSurfaceColor, look.floorCoverColor, 0.5);
    for (int link = 0; link < links; ++link) {
        const Vec2 middle{0, -0.05 - 0.12 * link};
        if (link % 2 == 0)
            canvas.strokeBox(Box::fromCentre(middle, {0.09, 0.15}), 0.045, 0.025, iron);
        else
            canvas.fillBox(Box::fromCentre(middle, {0.03, 0.17}), iron);
    }
    return {0, -0.12 * links};
}

void paintLamp(Canvas& canvas, const BiomeStyle& look, Random& random) {
    canvas.withTransform(paintChain(canvas, look, random.intBetween(2, 5)), 0, [&] {
        canvas.drawRadialGlow({0, -0.24}, 0.95, withOpacity(lampLightColor, 0.38));
        canvas.fillPolygon({{0, 0.04}, {0.17, -0.12}, {0.1, -0.42}, {-0.1, -0.42}, {-0.17, -0.12}},
                           look.rockInteriorColor);
        canvas.fillPolygon({{0.11, -0.14}, {0.07, -0.37}, {-0.07, -0.37}, {-0.11, -0.14}},
                           lighten(lampLightColor, 0.5));
    });
}

} // namespace

void paintDecoration(Canvas& canvas, Decoration decoration, const BiomeStyle& look, Random& random) {
    switch (decoration) {
    case Decoration::Grass: paintGrass(canvas, look, random); break;
    case Decoration::Flower: paintFlower(canvas, look, random); break;
    case Decoration::Fern: paintFern(canvas, look, random); break;
    case Decoration::Mushroom: paintMushrooms(canvas, look, random); break;
    case Decoration::Crystal: paintCrystals(canvas, look, random); break;
    case Decoration::Rubble: paintRubble(canvas, look, random); break;
    case Decoration::Candles: paintCandles(canvas, random); break;
    case Decoration::Root: paintRoot(canvas, look, random); break;
    case Decoration::Vine: paintVine(canvas, look, random); break;
    case Decoration::Stalactite: paintStalactite(canvas, look, random); break;
    case Decoration::Chain: paintChain(canvas, look, random.intBetween(3, 12)); break;
    case Decoration::Lamp: paintLamp(canvas, look, random); break;
    }
}

} // namespace ledgehound
