#include <ledgehound/core/random.hpp>
#include <ledgehound/view/fx/shot_paint.hpp>
#include <ledgehound/view/gfx/palette.hpp>

namespace ledgehound {
namespace {

constexpr double shotOutlineWidth = 0.04;
constexpr Color shotIronColor = Color::fromHex(0x565a78);

/// A sphere of radius 1, lit from the upper right.
void paintIronSphere(Canvas& canvas) {
    canvas.fillCircle({}, 1, palette::steel);
    canvas.fillCircle({-0.04, -0.04}, 0.84, darken(shotIronColor, 0.4));
    canvas.fillCircle({0.1, 0.1}, 0.64, shotIronColor);
    canvas.fillEllipse({0.3, 0.36}, {0.22, 0.17}, palette::white);
}

Canvas::Points starPolygon(Vec2 centre, int points, Range radii, double degrees) {
    Canvas::Points outline;
    for (int corner = 0; corner < 2 * points; ++corner)
        outline.push_back(centre + unitVectorFromDegrees(degrees + 180.0 * corner / points) *
                                       (corner % 2 == 0 ? radii.max : radii.min));
    return outline;
}

void paintBolt(Canvas& canvas, Color color, double turns) {
    canvas.fillPolygon(starPolygon({}, 6, {0.9, 1.35}, 120 * turns), color);
    canvas.fillCircle({}, 1, color);
    canvas.fillCircle({}, 0.82, lighten(color, 0.6));
    canvas.fillCircle({}, 0.62 + 0.06 * std::sin(radians(720 * turns)), palette::white);
}

void paintBomb(Canvas& canvas, Color color, double turns) {
    canvas.withTransform({}, -360 * turns, [&] {
        canvas.strokePolyline({{0, 1}, {0.05, 1.45}, {0.35, 1.65}}, 0.18, palette::woodLight);
        canvas.fillBox({{-0.32, 0.8}, {0.32, 1.3}}, palette::steel, 0.08);
    });
    canvas.withTransform({}, 0, {1.1, 1.1}, [&] { paintIronSphere(canvas); });
    canvas.withTransform({}, -360 * turns, [&] {
        canvas.fillBox({{-1.08, -0.24}, {1.08, 0.24}}, color, 0.1);
        canvas.fillBox({{-1, -0.08}, {1, 0.08}}, palette::cream);
        const double spark = 0.55 + 0.12 * std::cos(radians(2160 * turns));
        canvas.fillPolygon(starPolygon({0.4, 1.7}, 5, {0.45 * spark, spark}, 900 * turns), palette::warning);
        canvas.fillCircle({0.4, 1.7}, 0.22, palette::white);
    });
}

void paintAxe(Canvas& canvas, Color color, double turns) {
    canvas.withTransform({}, -360 * turns, [&] {
        canvas.strokePolyline({{0, -1.3}, {0, 1.05}}, 0.26, palette::wood);
        canvas.strokePolyline({{0.05, -1.3}, {0.05, 1.05}}, 0.1, palette::woodLight);
        canvas.strokePolyline({{0, -1.2}, {0, -0.8}}, 0.32, color);
        for (const double side : {-1, 1})
            canvas.withTransform({0, 0.4}, 0, {side, 1}, [&] {
                const auto bit = [&](double edge, Color fill) {
                    const Vec2 top{0.78, 0.78};
                    const Vec2 bottom{0.78, -0.78};
                    canvas.fillRoundedPolygon({{0, 0.2},
                                               {0, 0.2},
                                               {0.5, 0.2},
                                               top,
                                               top,
                                               {edge, 0},
                                               bottom,
                                               bottom,
                                               {0.5, -0.2},
                                               {0, -0.2},
                                               {0, -0.2}},
                                              fill);
                };
                bit(1.85, palette::white);
                bit(1.2, lerpColor(palette::steel, shotIronColor, 0.3));
            });
        canvas.fillBox(Box::fromCentre({0, 0.4}, {0.46, 0.6}), color, 0.1);
    });
}

void paintThrownRock(Canvas& canvas, Color color, double turns) {
    Canvas::Points outline;
    for (int corner = 0; corner < 7; ++corner)
        outline.push_back(unitVectorFromDegrees(360.0 * corner / 7) * (corner % 3 == 0 ? 1.2 : 1));
    const Color stone = Color::fromHex(0xcdbba6);
    for (std::size_t facet = 0; facet < outline.size(); ++facet)
        canvas.withTransform({}, -360 * turns, [&] {
            const Vec2 next = outline[(facet + 1) % outline.size()];
            const double light = std::cos(radians(angleInDegrees(outline[facet] + next) - 360 * turns - 60));
            canvas.fillPolygon({outline[facet], next, {}},
                               light > 0 ? lighten(stone, light) : darken(stone, -0.5 * light));
        });
    canvas.withTransform({}, -360 * turns, [&] {
        for (Vec2& corner : outline) corner = corner * 0.58;
        canvas.fillPolygon(outline, stone);
        canvas.strokePolyline({{-0.6, 0.5}, {-0.15, 0.15}, {-0.2, -0.2}, {0.3, -0.55}}, 0.13, darken(color, 0.2));
        canvas.strokePolyline({{-0.15, 0.15}, {0.4, 0.25}}, 0.09, darken(color, 0.2));
    });
}

/// Crests that run toward +x, the tallest 2 high, on a floor at -1.
void paintWave(Canvas& canvas, Color color, double turns) {
    const auto crest = [&](double x, double top, Color fill) {
        top *= 1 + 0.07 * std::sin(radians(720 * turns) + 2 * x);
        const Vec2 tip{x + 0.45 * top, top - 1};
        const Vec2 heel{x - 0.9 * top, -1};
        const Vec2 toe{x + 0.5 * top, -1};
        canvas.fillRoundedPolygon(
            {heel, heel, {x - 0.3 * top, 0.8 * top - 1}, tip, tip, {x + 0.1 * top, 0.45 * top - 1}, toe, toe}, fill);
    };
    crest(-2.7, 0.8, darken(color, 0.3));
    crest(-1.5, 1.4, darken(color, 0.12));
    crest(-1.45, 0.8, palette::flame);
    crest(0, 2.2, color);
    crest(0.1, 1.65, palette::warning);
    crest(0.2, 1.1, palette::white);
    for (int spark = 0; spark < 3; ++spark) {
        const double age = std::fmod(turns + spark / 3.0, 1);
        canvas.fillPolygon(starPolygon({-0.5 - 2.4 * age, 0.9 - 0.7 * age * age}, 2,
                                       Range{0.16 * (1 - age), 0.3 * (1 - age)}, 200 * age),
                           palette::warning);
    }
}

void paintSpikeRow(Canvas& canvas, Vec2 half, Color color) {
    const int count = static_cast<int>(Range{1, 64}.clamp(std::round(half.x / 0.17)));
    const double width = 2 * half.x / count;
    for (int spike = 0; spike < count; ++spike) {
        const Vec2 left{-half.x + spike * width, -half.y};
        const Vec2 tip{left.x + width / 2, half.y * (spike % 2 == count / 2 % 2 ? 1 : 0.5)};
        canvas.fillPolygon({left, tip, left + Vec2{width, 0}}, darken(color, 0.15));
        canvas.fillGradientPolygon({left + Vec2{0.4 * width, 0}, tip, left + Vec2{width, 0}}, left, lighten(color, 0.3),
                                   {left.x, 0}, palette::cream);
    }
}

void paintCloud(Canvas& canvas, Vec2 half, Color color, double turns) {
    const double unit = std::min(half.x, half.y);
    const double puffRadius = std::min(0.45 * unit, 0.4);
    const Vec2 inner = half - Vec2{puffRadius, puffRadius};
    const int count = static_cast<int>(Range{8, 64}.clamp(3.2 * (inner.x + inner.y) / puffRadius));
    std::vector<Canvas::Points> puffs(1);
    for (int puff = 0; puff < count; ++puff) {
        Vec2 direction = unitVectorFromDegrees(360.0 * puff / count);
        if (half.x != half.y) direction = direction / std::max(std::abs(direction.x), std::abs(direction.y));
        const Vec2 at{direction.x * inner.x, direction.y * inner.y};
        const double radius = puffRadius * (0.92 + 0.12 * std::sin(radians(360 * turns) + 2.4 * puff));
        puffs.front().push_back(at);
        puffs.push_back(starPolygon(at, 8, {radius, radius}, 0));
    }
    // Each pass covers the inside of the one before, which leaves lines round the outside only.
    for (const auto& [width, line] : {std::pair{0.17, palette::nearBlack}, {0.09, lighten(color, 0.75)}})
        for (Canvas::Points outline : puffs) {
            outline.push_back(outline.front());
            canvas.strokePolyline(outline, width, line);
        }
    for (const Canvas::Points& outline : puffs) canvas.erasePolygon(outline);
    canvas.drawBehindExisting([&] { canvas.fillPolygons(puffs, withOpacity(color, 0.5)); });
    for (int bubble = 0; bubble < count / 2; ++bubble) {
        Random random = Random::fromSeedAndStream(1, static_cast<std::uint64_t>(bubble));
        const double age = std::fmod(turns + random.nextDouble(), 1);
        canvas.fillCircle({0.75 * inner.x * random.between(-1, 1), 0.7 * half.y * (2 * age - 1)},
                          0.5 * puffRadius * std::sin(radians(180 * age)), withOpacity(lighten(color, 0.6), 0.7));
    }
}

Box shotPictureBounds(const ShotPicture& shot) {
    const double radius = std::max(shot.halfSize.x, shot.halfSize.y);
    if (shot.look == ShotLook::Cloud || shot.look == ShotLook::Spikes) return Box{}.expanded(shot.halfSize);
    if (shot.look == ShotLook::Wave) return Box{}.expanded(Vec2{3.5, 1.4} * shot.halfSize.y);
    return Box{}.expanded(2.4 * radius);
}

} // namespace

SpriteTexture paintShot(const DrawContext& screen, const ShotPicture& shot) {
    const Vec2 half = shot.halfSize;
    const double radius = std::max(half.x, half.y);
    const double turns = 1.0 * shot.frame / shotFrameCount;
    Canvas canvas(shotPictureBounds(shot).expanded(0.12), screen.pixelsPerTile());
    const auto paintScaled = [&](Vec2 scale, auto paint) {
        canvas.withTransform({}, 0, mirrorByFacing(scale, shot.facing), [&] { paint(canvas, shot.color, turns); });
    };
    switch (shot.look) {
    case ShotLook::Cloud: paintCloud(canvas, half, shot.color, turns); return screen.createTexture(canvas);
    case ShotLook::Spikes: paintSpikeRow(canvas, half, shot.color); break;
    case ShotLook::Wave: paintScaled({half.y, half.y}, paintWave); break;
    case ShotLook::Blade: paintScaled({radius, radius}, paintAxe); break;
    case ShotLook::Rock: paintScaled(half, paintThrownRock); break;
    case ShotLook::Bomb: paintScaled({radius, radius}, paintBomb); break;
    case ShotLook::Chain: paintSpikedBall(canvas, {}, radius, shot.color); break;
    case ShotLook::Auto:
    case ShotLook::Bolt: paintScaled({radius, radius}, paintBolt); break;
    }
    canvas.outlineAllDrawn(shotOutlineWidth * screen.pixelsPerTile(), palette::nearBlack);
    if (shot.look != ShotLook::Spikes && shot.look != ShotLook::Wave)
        canvas.drawBehindExisting([&] { canvas.drawRadialGlow({}, 2.4 * radius, withOpacity(shot.color, 0.75)); });
    return screen.createTexture(canvas);
}

void paintSpikedBall(Canvas& canvas, Vec2 centre, double radius, Color spikeColor) {
    canvas.withTransform(centre, 0, {radius, radius}, [&] {
        for (int degrees = 0; degrees < 360; degrees += 45)
            canvas.withTransform({}, degrees, [&] {
                canvas.fillPolygon({{0.7, -0.38}, {1.48, 0}, {0.7, 0.38}}, palette::nearBlack);
                canvas.fillPolygon({{0.7, -0.27}, {1.33, 0}, {0.7, 0.27}}, spikeColor);
                canvas.fillPolygon({{0.7, 0}, {1.33, 0}, {0.7, 0.27}}, palette::cream);
            });
        canvas.fillCircle({}, 0.92, palette::nearBlack);
        canvas.withTransform({}, 0, {0.83, 0.83}, [&] { paintIronSphere(canvas); });
    });
}

SpriteTexture paintBlast(const DrawContext& screen, double radius, double progress) {
    constexpr int lobes = 11;
    Canvas canvas(Box{}.expanded(1.1 * radius), screen.pixelsPerTile());
    const double spread = 1 - 0.3 * std::pow(1 - progress, 4);
    const double cooling = std::clamp(2.2 * progress - 0.7, 0.0, 1.0);
    const Color smoke = Color::fromHex(0x6f6678);
    const auto paintLobes = [&](double reach, double size, double margin, Color color) {
        if (size <= 0) return;
        Random random{7};
        for (int lobe = 0; lobe < lobes; ++lobe) {
            const Vec2 direction = unitVectorFromDegrees(360.0 * (lobe + random.between(-0.25, 0.25)) / lobes);
            const double own = random.between(0.72, 1);
            canvas.fillCircle(direction * (radius * reach * spread * (0.6 + 0.4 * own)), radius * size * own + margin,
                              color);
        }
        if (const double middle = 1 - 2.2 * progress; middle > 0)
            canvas.fillCircle({}, radius * reach * std::min(1.0, 2 * middle) * spread + margin, color);
    };
    const double size = 0.31 * (1 - progress * progress);
    const double reach = 0.7 + 0.12 * progress;
    paintLobes(reach, size, shotOutlineWidth, palette::nearBlack);
    paintLobes(reach, size, 0, lerpColor(palette::danger, smoke, cooling));
    paintLobes(reach - 0.06, 0.82 * size, 0, lerpColor(palette::flame, lighten(smoke, 0.3), cooling));
    paintLobes(0.52 + 0.3 * progress, 0.75 * size * (1 - cooling), 0, palette::warning);
    if (progress < 0.3)
        canvas.fillPolygon(starPolygon({}, 9, {radius * (0.45 - progress), radius * (0.9 - 2 * progress)}, 10),
                           palette::white);
    return screen.createTexture(canvas);
}

} // namespace ledgehound
