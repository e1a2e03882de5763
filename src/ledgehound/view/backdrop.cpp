#include <ledgehound/core/random.hpp>
#include <ledgehound/view/backdrop.hpp>
#include <ledgehound/view/palette.hpp>

namespace ledgehound {
namespace {

/// Lengths are in tiles, as they appear on screen. Heights count from the bottom of the viewport.
struct Ridge {
    double parallax = 0;
    double foot = 0;
    double height = 0;
    /// How tall its pines are; 0 for bare peaks.
    double pines = 0;
    Color crest;
    Color mist;
};

constexpr std::array ridges{
    Ridge{0.06, 7.0, 3.4, 0, Color::hex(0x5f4677), Color::hex(0x7f5482)},
    Ridge{0.13, 5.7, 2.9, 0, Color::hex(0x493a6a), Color::hex(0x5d4576)},
    Ridge{0.24, 4.2, 1.9, 0.8, Color::hex(0x3a335f), Color::hex(0x483b6a)},
    Ridge{0.42, 2.7, 1.5, 1.6, Color::hex(0x2d2a51), Color::hex(0x37305a)},
};
constexpr double ridgePeriod = 36;
constexpr double horizon = 7.6;
constexpr std::array skyColors{Color::hex(0xeba07f), Color::hex(0xb56e88), Color::hex(0x7b5289), Color::hex(0x433770),
                               Color::hex(0x23224f)};
constexpr double skyBand = 1.6;

/// From 0 to 1, and the same at both ends of the period.
double crestAt(const Ridge& ridge, double x) {
    Random random{static_cast<std::uint64_t>(ridge.foot * 100)};
    double sum = 0;
    double total = 0;
    for (const double waves : {3, 5, 8, 19, 41}) {
        const double angle = radians(360 * (x / ridgePeriod * waves + random.unit()));
        // Folding a sine makes peaks of its swells.
        const double swell = ridge.pines > 0 ? (1 + std::sin(angle)) / 2 : 1 - std::abs(std::sin(angle / 2));
        const double weight = std::pow(waves, ridge.pines > 0 ? -1.6 : -1.0);
        sum += swell * weight;
        total += weight;
    }
    return sum / total;
}

Canvas::Points pineAt(Vec2 foot, double height) {
    constexpr std::array side{Vec2{0.3, -0.3}, Vec2{0.14, 0.2}, Vec2{0.23, 0.18}, Vec2{0.08, 0.55}, Vec2{0.15, 0.53}};
    Canvas::Points points;
    for (const Vec2 point : side) points.push_back(foot + Vec2{-point.x, point.y} * height);
    points.push_back(foot + Vec2{0, height});
    for (std::size_t index = side.size(); index-- > 0;) points.push_back(foot + side[index] * height);
    return points;
}

Picture paintRidge(const Screen& screen, const Ridge& ridge) {
    const Box area{{0, 0}, {ridgePeriod, ridge.height + ridge.pines}};
    Canvas canvas(area, screen.scale());
    Canvas::Points crest{{ridgePeriod, 0}, {0, 0}};
    for (int step = 0; step <= ridgePeriod * 8; ++step)
        crest.push_back({step / 8.0, crestAt(ridge, step / 8.0) * ridge.height});
    canvas.polygon(crest, ridge.crest);

    Random random{static_cast<std::uint64_t>(ridge.height * 100)};
    for (int pine = 0; ridge.pines > 0 && pine < 70 / ridge.pines; ++pine) {
        const double x = random.between(ridge.pines / 3, ridgePeriod - ridge.pines / 3);
        canvas.polygon(pineAt({x, crestAt(ridge, x) * ridge.height}, ridge.pines * random.between(0.45, 1)),
                       ridge.crest);
    }
    canvas.setInside(true);
    canvas.gradient(cornersOf(area), {0, 0.05}, ridge.mist, {0, ridge.height * 0.7}, ridge.crest);
    return screen.keep(canvas);
}

Picture paintSun(const Screen& screen) {
    Canvas canvas(Box::around({}, {6, 6}), screen.scale());
    canvas.glow({}, 3, Color::hex(0xffc796, 130));
    canvas.disc({}, 1.05, Color::hex(0xffe2b0));
    return screen.keep(canvas);
}

Color skyAt(double height) {
    const double band = std::clamp((height - horizon) / skyBand, 0.0, skyColors.size() - 1.001);
    const auto index = static_cast<std::size_t>(band);
    return mixed(skyColors[index], skyColors[index + 1], band - std::floor(band));
}

/// `bottom` is the row of pixels from which heights count, and `until` the one below which a ridge hides the sky.
void drawSky(const Screen& screen, double bottom, double until) {
    const Box& view = screen.camera().viewport;
    for (int row = static_cast<int>(view.min.y); row < std::min(until, view.max.y) + 1; row += 2)
        screen.fillPixels({{view.min.x, row + 0.0}, {view.max.x, row + 2.0}}, skyAt((bottom - row) / screen.scale()));

    Random random{7};
    for (int star = 0; star < 90; ++star) {
        const double height = random.between(10.5, 17);
        const Vec2 at{view.min.x + random.unit() * view.size().x, bottom - height * screen.scale()};
        const double size = random.chance(0.3) ? 2 : 1;
        screen.fillPixels({at, at + Vec2{size, size}}, faded(palette::cream, (height - 10) * random.between(0.1, 0.3)));
    }
}

} // namespace

void Backdrop::draw(const Screen& screen) {
    const Box& view = screen.camera().viewport;
    const Vec2 corner = screen.camera().visible().min;
    const double scale = screen.scale();
    // The hills sink as the camera climbs, but by less and less, so that the tallest room still has them.
    const double climbed = 12 * std::tanh(corner.y / 12);
    const auto rowOf = [&](const Ridge& ridge) {
        return std::round(view.max.y - (ridge.foot - climbed * ridge.parallax) * scale);
    };

    drawSky(screen, view.max.y, rowOf(ridges.front()));
    screen.put(pictures_.get(screen, -1, [&] { return paintSun(screen); }),
               {view.min.x + view.size().x * 0.7, view.max.y - 9.3 * scale}, scale);

    for (std::size_t index = 0; index < ridges.size(); ++index) {
        const Ridge& ridge = ridges[index];
        const double below = index + 1 < ridges.size() ? rowOf(ridges[index + 1]) : view.max.y;
        screen.fillPixels({{view.min.x, rowOf(ridge)}, {view.max.x, below}}, ridge.mist);

        const Picture& picture =
            pictures_.get(screen, static_cast<int>(index), [&] { return paintRidge(screen, ridge); });
        const double slid = corner.x * ridge.parallax;
        const double first = view.min.x - std::round((slid - std::floor(slid / ridgePeriod) * ridgePeriod) * scale);
        for (int copy = 0; first + copy * ridgePeriod * scale < view.max.x; ++copy)
            screen.put(picture, {first + copy * ridgePeriod * scale, rowOf(ridge)}, scale);
    }
}

} // namespace ledgehound
