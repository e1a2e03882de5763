#include <ledgehound/view/ornaments.hpp>
#include <ledgehound/view/palette.hpp>

namespace ledgehound {
namespace {

constexpr Color lampLight = Color::hex(0xffc27a);

void paintBlade(Canvas& canvas, Vec2 root, Vec2 reach, double width, Color color) {
    const Vec2 bend = root + Vec2{reach.x * 0.2, reach.y * 0.6};
    const Vec2 side{width, 0};
    canvas.polygon({root - side, root + side, bend + side * 0.7, root + reach, bend - side * 0.7}, color);
}

void paintLeaf(Canvas& canvas, Vec2 stalk, double degrees, double size, Color color) {
    const Vec2 out = heading(degrees) * size;
    const Vec2 across = Vec2{-out.y, out.x} * 0.3;
    canvas.polygon({stalk, stalk + out * 0.4 + across, stalk + out, stalk + out * 0.4 - across}, color);
}

void paintGrass(Canvas& canvas, const BiomeLook& look, Random& random) {
    const double height = random.between(0.14, 0.36);
    for (int blade = -2; blade <= 2; ++blade) {
        const Vec2 reach{blade * 0.05 + random.between(-0.05, 0.05), height * random.between(0.5, 1)};
        paintBlade(canvas, {blade * 0.04, -0.02}, reach, 0.022, mixed(look.leaf, look.rim, random.between(0, 0.55)));
    }
}

void paintFlower(Canvas& canvas, const BiomeLook& look, Random& random) {
    const Vec2 head{random.between(0, 0.12), random.between(0.24, 0.46)};
    canvas.line({{}, {head.x * 0.2, head.y * 0.6}, head}, 0.022, look.leaf);
    paintLeaf(canvas, {0, 0.06}, 140, 0.15, look.leaf);
    for (int petal = 0; petal < 5; ++petal) canvas.disc(head + heading(72 * petal + 18) * 0.045, 0.032, look.accent);
    canvas.disc(head, 0.022, palette::woodLight);
}

void paintFern(Canvas& canvas, const BiomeLook& look, Random& random) {
    for (const double lean : {-42.0, 38.0, -12.0, 14.0}) {
        const double step = random.between(0.075, 0.115);
        const Color color = shaded(look.leaf, std::abs(lean) / 130);
        Vec2 at;
        for (int pair = 0; pair < 6; ++pair) {
            const double degrees = 90 + lean * (0.6 + pair * 0.3);
            at += heading(degrees) * step;
            for (const double side : {-50, 50}) paintLeaf(canvas, at, degrees + side, 0.17 - pair * 0.018, color);
        }
    }
}

void paintMushrooms(Canvas& canvas, const BiomeLook& look, Random& random) {
    canvas.glow({0, 0.2}, 0.55, faded(look.accent, 0.22));
    for (const double x : {0.0, 0.15, -0.12}) {
        const double size = x == 0 ? random.between(0.24, 0.34) : random.between(0.1, 0.18);
        const Vec2 top{x * 1.3, size};
        canvas.line({{x, 0}, top}, size * 0.2, mixed(look.accent, look.face, 0.5));
        const Vec2 brim{size * 0.55, 0};
        const Vec2 dome{0, size * 0.45};
        canvas.blob({top - brim, top - brim, top - brim * 0.7 + dome, top + brim * 0.7 + dome, top + brim, top + brim},
                    look.accent);
    }
}

void paintCrystals(Canvas& canvas, const BiomeLook& look, Random& random) {
    const Color color = mixed(look.accent, palette::frost, random.unit());
    canvas.glow({0, 0.2}, 0.85, faded(color, 0.3));
    for (const double lean : {38.0, -32.0, 6.0}) {
        const double height = random.between(0.4, 0.6) - std::abs(lean) / 190;
        canvas.placed({-lean / 500, -0.04}, lean, [&] {
            const double shoulder = height - 0.08;
            canvas.polygon({{-0.06, 0}, {0.06, 0}, {0.09, shoulder}, {0, height}, {-0.09, shoulder}},
                           shaded(color, 0.35));
            canvas.polygon({{0, 0}, {0.06, 0}, {0.09, shoulder}, {0, height}}, color);
        });
    }
}

void paintRubble(Canvas& canvas, const BiomeLook& look, Random& random) {
    for (const double x : {0.0, 0.17, -0.15}) {
        const double size = random.between(0.06, x == 0 ? 0.19 : 0.1);
        const Vec2 peak{x + size * 0.2, size};
        canvas.polygon({{x - size, 0}, {x + size, 0}, peak, {x - size * 0.6, size * 0.7}}, look.face);
        canvas.polygon({{x, 0}, {x + size, 0}, {x + size * 0.8, size * 0.6}, peak}, mixed(look.face, look.rim, 0.25));
    }
}

void paintCandles(Canvas& canvas, Random& random) {
    canvas.glow({0, 0.3}, 0.9, faded(lampLight, 0.28));
    for (const double x : {-0.12, 0.0, 0.11}) {
        const double height = random.between(0.1, 0.3);
        canvas.box({{x - 0.035, 0}, {x + 0.035, height}}, shaded(palette::cream, 0.3), 0.015);
        canvas.ellipse({x, height + 0.07}, {0.025, 0.055}, lit(lampLight, 0.6));
    }
}

Canvas::Points strand(Random& random, double longest) {
    const double phase = random.between(0, 6);
    const int joints = static_cast<int>(random.between(0.4, longest) / 0.11);
    Canvas::Points points{{0, 0.04}};
    for (int joint = 1; joint <= joints; ++joint)
        points.push_back({0.06 * (std::sin(phase + joint * 0.7) - std::sin(phase)), -0.11 * joint});
    return points;
}

void paintRoot(Canvas& canvas, const BiomeLook& look, Random& random) {
    const Canvas::Points points = strand(random, 1);
    for (std::size_t index = 1; index < points.size(); ++index)
        canvas.line({points[index - 1], points[index]}, 0.015 + 0.009 * static_cast<double>(points.size() - index),
                    mixed(look.core, look.plank, 0.3));
}

void paintVine(Canvas& canvas, const BiomeLook& look, Random& random) {
    const Canvas::Points points = strand(random, 1.4);
    canvas.line(points, 0.025, shaded(look.leaf, 0.5));
    for (std::size_t index = 1; index < points.size(); ++index) {
        const double size = random.between(0.13, 0.2);
        paintLeaf(canvas, points[index], index % 2 == 0 ? -35 : -145, size, shaded(look.leaf, random.between(0, 0.45)));
    }
}

void paintStalactite(Canvas& canvas, const BiomeLook& look, Random& random) {
    const double drop = 0.25 + 0.85 * std::pow(random.unit(), 2);
    const double half = 0.1 + drop * 0.1;
    canvas.blob({{-half, 0.05},
                 {-half, 0.05},
                 {-half * 0.3, -drop * 0.5},
                 {0, -drop * 1.15},
                 {half * 0.4, -drop * 0.4},
                 {half, 0.05},
                 {half, 0.05}},
                mixed(look.core, look.face, random.between(0.35, 0.8)));
}

Vec2 paintChain(Canvas& canvas, const BiomeLook& look, int links) {
    const Color iron = mixed(look.face, look.cap, 0.5);
    for (int link = 0; link < links; ++link) {
        const Vec2 middle{0, -0.05 - 0.12 * link};
        if (link % 2 == 0)
            canvas.frame(Box::around(middle, {0.09, 0.15}), 0.045, 0.025, iron);
        else
            canvas.box(Box::around(middle, {0.03, 0.17}), iron);
    }
    return {0, -0.12 * links};
}

void paintLamp(Canvas& canvas, const BiomeLook& look, Random& random) {
    canvas.placed(paintChain(canvas, look, random.integer(2, 5)), 0, [&] {
        canvas.glow({0, -0.24}, 0.95, faded(lampLight, 0.38));
        canvas.polygon({{0, 0.04}, {0.17, -0.12}, {0.1, -0.42}, {-0.1, -0.42}, {-0.17, -0.12}}, look.core);
        canvas.polygon({{0.11, -0.14}, {0.07, -0.37}, {-0.07, -0.37}, {-0.11, -0.14}}, lit(lampLight, 0.5));
    });
}

} // namespace

void paintOrnament(Canvas& canvas, Ornament ornament, const BiomeLook& look, Random& random) {
    switch (ornament) {
    case Ornament::Grass: paintGrass(canvas, look, random); break;
    case Ornament::Flower: paintFlower(canvas, look, random); break;
    case Ornament::Fern: paintFern(canvas, look, random); break;
    case Ornament::Mushroom: paintMushrooms(canvas, look, random); break;
    case Ornament::Crystal: paintCrystals(canvas, look, random); break;
    case Ornament::Rubble: paintRubble(canvas, look, random); break;
    case Ornament::Candles: paintCandles(canvas, random); break;
    case Ornament::Root: paintRoot(canvas, look, random); break;
    case Ornament::Vine: paintVine(canvas, look, random); break;
    case Ornament::Stalactite: paintStalactite(canvas, look, random); break;
    case Ornament::Chain: paintChain(canvas, look, random.integer(3, 12)); break;
    case Ornament::Lamp: paintLamp(canvas, look, random); break;
    }
}

} // namespace ledgehound
