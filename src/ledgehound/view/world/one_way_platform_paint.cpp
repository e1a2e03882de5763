#include <ledgehound/view/gfx/palette.hpp>
#include <ledgehound/view/world/one_way_platform_paint.hpp>
#include <ledgehound/view/world/rock_paint.hpp>

namespace ledgehound {
namespace {

/// The top of a platform runs from the origin to `width` along x.
struct PlatformDeck {
    double width = 0;
    /// The part of it that the canvas may show.
    Range shown;
    Vec2 origin;

    /// Calls `visit` for each of the pieces, about `size` wide, that may show.
    template <class Visit> void forEachPiece(double size, Visit visit) const {
        const int count = std::max(1, static_cast<int>(std::lround(width / size)));
        const double step = width / count;
        for (int index = std::max(0, static_cast<int>(shown.min / step)); index < count && index * step < shown.max;
             ++index) {
            Random random = randomForPosition(origin + Vec2{index * step, 0});
            visit(Range{index * step, (index + 1) * step}, random);
        }
    }
};

void paintBoards(Canvas& canvas, const PlatformDeck& deck, const BiomeStyle& look) {
    canvas.fillBox(Box{{0, -0.24}, {deck.width, 0}}.expanded(0.03), palette::nearBlack, 0.07);
    deck.forEachPiece(0.5, [&](Range xs, Random& random) {
        const Color wood = darken(look.plankColor, random.between(0, 0.22));
        canvas.fillBox({{xs.min + 0.012, -0.24}, {xs.max - 0.012, 0}}, wood, 0.04);
        canvas.fillBox({{xs.min + 0.1, -0.19}, {xs.middle() + 0.05, -0.17}}, darken(wood, 0.3));
        canvas.fillCircle({xs.max - 0.11, -0.14}, 0.022, darken(wood, 0.6));
    });
}

void paintBough(Canvas& canvas, const PlatformDeck& deck, const BiomeStyle& look) {
    for (const auto& [margin, color] : {std::pair{0.035, palette::nearBlack}, {0.0, darken(look.plankColor, 0.2)}})
        deck.forEachPiece(0.5, [&, margin = margin, color = color](Range xs, Random& random) {
            const Range wide = xs.expanded(0.2).intersection({0, deck.width});
            canvas.fillBox(Box{{wide.min, -random.between(0.26, 0.34)}, {wide.max, 0}}.expanded(margin), color, 0.15);
        });
    deck.forEachPiece(0.4, [&](Range xs, Random& random) {
        const double y = -random.between(0.16, 0.24);
        canvas.strokePolyline({{xs.min + 0.08, y}, {xs.middle(), y - 0.015}, {xs.max - 0.08, y + 0.01}}, 0.025,
                              darken(look.plankColor, 0.6));
        canvas.fillEllipse({xs.middle(), -0.07}, {0.55 * xs.size(), random.between(0.05, 0.09)}, look.floorCoverColor);
        if (xs.min > 0 && xs.max < deck.width - 0.1 && random.chance(0.6)) return;
        for (int leaf = 0; leaf < 5; ++leaf)
            canvas.withTransform({xs.middle(), -0.24}, -170 + 40 * leaf + random.between(-12, 12), [&] {
                const double size = random.between(0.28, 0.46);
                canvas.fillRoundedPolygon(
                    {{}, {}, {size / 2, 0.13}, {size, 0}, {size, 0}, {size / 2, -0.13}},
                    lerpColor(darken(look.foliageColor, 0.25), look.floorHighlightColor, random.between(0, 0.35)));
            });
    });
}

void paintCrystalShelf(Canvas& canvas, const PlatformDeck& deck, const BiomeStyle& look) {
    const auto outline = [](Range xs, double depth) {
        return Canvas::Points{{xs.min, 0}, {xs.max, 0}, {xs.max, -0.2}, {xs.middle() + 0.06, -depth}, {xs.min, -0.2}};
    };
    canvas.fillBox(Box{{0, -0.2}, {deck.width, 0}}.expanded(0.035), palette::nearBlack, 0.05);
    deck.forEachPiece(0.42, [&](Range xs, Random& random) {
        const Canvas::Points prism = outline(xs, random.between(0.28, 0.52));
        const Color color = lerpColor(look.accentColor, palette::frost, random.nextDouble());
        canvas.strokePolyline({prism[2], prism[3], prism[4]}, 0.07, palette::nearBlack);
        canvas.fillPolygon(prism, lerpColor(color, look.rockSurfaceColor, 0.7));
        canvas.fillPolygon({{xs.middle() - 0.05, 0}, prism[1], prism[2], prism[3]},
                           lerpColor(color, look.rockSurfaceColor, 0.4));
        canvas.fillPolygon({prism[0], prism[1], {xs.middle(), -0.17}}, lerpColor(color, look.rockSurfaceColor, 0.15));
    });
}

void paintLintel(Canvas& canvas, const PlatformDeck& deck, const BiomeStyle& look) {
    canvas.fillBox({{-0.03, -0.2}, {deck.width + 0.03, 0.03}}, palette::nearBlack, 0.04);
    canvas.fillBox({{0.05, -0.37}, {deck.width - 0.05, -0.1}}, palette::nearBlack, 0.04);
    canvas.fillBox({{0.08, -0.34}, {deck.width - 0.08, -0.1}}, look.rockSurfaceColor);
    deck.forEachPiece(0.25, [&](Range xs, Random&) {
        canvas.fillBox(Box::fromCentre({xs.middle(), -0.24}, {0.1, 0.11}), lighten(look.floorCoverColor, 0.1));
    });
    deck.forEachPiece(1, [&](Range xs, Random& random) {
        canvas.fillBox({{xs.min + 0.012, -0.17}, {xs.max - 0.012, 0}},
                       lighten(look.floorCoverColor, random.between(0.05, 0.22)), 0.03);
        const double x = random.between(xs.min + 0.15, xs.max - 0.15);
        for (int leaf = random.intBetween(-2, 6); leaf > 0; --leaf)
            canvas.fillEllipse({x + (leaf % 2 == 0 ? 0.05 : -0.05), -0.04 - 0.09 * leaf}, {0.07, 0.045},
                               darken(look.foliageColor, random.between(0, 0.3)));
    });
}

void paintGrate(Canvas& canvas, const PlatformDeck& deck, const BiomeStyle& look) {
    const Color iron = lighten(look.floorCoverColor, 0.1);
    for (const auto& [width, color] : {std::pair{0.12, palette::nearBlack}, {0.05, iron}}) {
        deck.forEachPiece(0.33, [&, width = width, color = color](Range xs, Random&) {
            const Range inner = xs.intersection({0.03, deck.width - 0.03});
            canvas.strokePolyline({{inner.min, -0.06}, {xs.middle(), -0.28}, {inner.max, -0.06}}, 0.8 * width, color);
        });
        canvas.strokeBox({{0.02, -0.29}, {deck.width - 0.02, -0.04}}, 0.02, 1.2 * width, color);
    }
}

Color supportColor(const BiomeStyle& look) {
    const bool isWood = look.platformStyle == PlatformStyle::Boards || look.platformStyle == PlatformStyle::Bough;
    return lerpColor(isWood ? darken(look.plankColor, 0.3) : look.rockSurfaceColor, look.skyTopColor, 0.35);
}

/// From the origin down to `length`. `halfWidthAt` takes the distance from the top.
template <class HalfWidth>
void paintShaft(Canvas& canvas, double length, double sway, const BiomeStyle& look, HalfWidth halfWidthAt) {
    const Color color = supportColor(look);
    const bool fades = length >= TerrainGeometry::maxSupportLength;
    const int steps = static_cast<int>(std::ceil(length * 5));
    for (const auto& [across, shade] : {std::pair{Range{-1, 1}, darken(color, 0.3)},
                                        {{-0.45, 1}, color},
                                        {{0.55, 0.8}, lerpColor(color, look.floorHighlightColor, 0.12)}}) {
        Canvas::Points outline;
        for (int step = 0; step <= 2 * steps + 1; ++step) {
            const bool isLeft = step <= steps;
            const double depth = length * (isLeft ? step : 2 * steps + 1 - step) / steps;
            outline.push_back(
                {sway * std::sin(1.3 * depth) + halfWidthAt(depth) * (isLeft ? across.min : across.max), -depth - 0.1});
        }
        if (fades)
            canvas.fillGradientPolygon(outline, {0, 3 - length}, shade, {0, -length}, withOpacity(shade, 0));
        else
            canvas.fillPolygon(outline, shade);
    }
}

void paintPost(Canvas& canvas, double length, const BiomeStyle& look) {
    for (const double side : {-1, 1})
        canvas.strokePolyline({{0, -std::min(0.75, length)}, {0.42 * side, -0.2}}, 0.08,
                              darken(supportColor(look), 0.2));
    paintShaft(canvas, length, 0, look, [](double) { return 0.085; });
    for (const double y : {-0.7, -0.77, -0.84})
        if (-y < length) canvas.strokePolyline({{-0.09, y}, {0.09, y + 0.03}}, 0.035, darken(palette::woodLight, 0.55));
}

void paintTrunk(Canvas& canvas, double length, const BiomeStyle& look, Random& random) {
    paintShaft(canvas, length, random.between(-0.13, 0.13), look, [&](double depth) {
        return 0.11 + 0.008 * depth + 0.3 * std::exp(-4 * depth) + 0.24 * std::exp(-4 * (length - depth));
    });
}

void paintStalagmite(Canvas& canvas, double length, const BiomeStyle& look, Random& random) {
    const double phase = random.between(0, 6);
    paintShaft(canvas, length, 0.04, look, [&](double depth) {
        return 0.1 + 0.025 * std::sin(phase + 5 * depth) + 0.38 * std::exp(-2.2 * depth) +
               0.3 * std::exp(-1.4 * (length - depth));
    });
}

void paintColumn(Canvas& canvas, double length, const BiomeStyle& look) {
    const Color color = supportColor(look);
    paintShaft(canvas, length, 0, look, [](double) { return 0.17; });
    for (int drum = 1; drum < std::min(length - 0.3, TerrainGeometry::maxSupportLength - 3); ++drum)
        canvas.fillBox(Box::fromCentre({0, -0.2 - drum}, {0.34, 0.03}), darken(color, 0.45));
    const Color trim = lerpColor(color, look.floorHighlightColor, 0.08);
    canvas.fillBox({{-0.29, -0.48}, {0.29, -0.3}}, trim, 0.03);
    canvas.fillBox({{-0.22, -0.58}, {0.22, -0.5}}, trim, 0.04);
    if (length < TerrainGeometry::maxSupportLength)
        canvas.fillBox({{-0.27, -length - 0.1}, {0.27, 0.2 - length}}, trim, 0.04);
}

void paintHangingChain(Canvas& canvas, double length, const BiomeStyle& look) {
    constexpr double linkLength = 0.17;
    const Color iron = darken(look.floorCoverColor, 0.1);
    for (int link = 0; link * linkLength < length; ++link) {
        const Vec2 middle{0, (link + 0.4) * linkLength};
        const Color color = withOpacity(iron, length < TerrainGeometry::maxSupportLength ? 1 : (length - middle.y) / 3);
        if (link % 2 == 0)
            canvas.strokeBox(Box::fromCentre(middle, {0.11, 0.2}), 0.055, 0.035, color);
        else
            canvas.fillBox(Box::fromCentre(middle, {0.045, 0.24}), color, 0.02);
    }
}

/// It reaches from a wall at the origin toward +x.
void paintWallBracket(Canvas& canvas, double reach, const BiomeStyle& look) {
    const Color color = supportColor(look);
    if (look.platformStyle == PlatformStyle::Boards || look.platformStyle == PlatformStyle::Grate)
        return canvas.strokePolyline({{reach, -0.2}, {0.04, -0.95}, {0.04, -0.2}}, 0.11, lighten(color, 0.08));
    const Vec2 top{-0.1, -0.1};
    const Vec2 tip{reach, -0.15};
    const Vec2 foot{-0.1, -1.15};
    canvas.fillRoundedPolygon({top, top, tip, tip, {0.3 * reach, -0.45}, foot, foot}, lighten(color, 0.05));
}

} // namespace

void paintOneWayPlatform(Canvas& canvas, const TerrainGeometry::OneWayPlatform& platform, const BiomeStyle& look) {
    if (!canvas.area().overlaps(Box::fromCorners(platform.left, platform.right).expanded(1))) return;
    const Vec2 forward = normalized(platform.right - platform.left);
    const double middle = dot(canvas.area().centre() - platform.left, forward);
    const PlatformDeck deck{distance(platform.left, platform.right),
                            Range{middle, middle}.expanded(length(canvas.area().size()) / 2 + 1), platform.left};
    canvas.withTransform(platform.left, angleInDegrees(forward), [&] {
        switch (look.platformStyle) {
        case PlatformStyle::Boards: paintBoards(canvas, deck, look); break;
        case PlatformStyle::Bough: paintBough(canvas, deck, look); break;
        case PlatformStyle::CrystalShelf: paintCrystalShelf(canvas, deck, look); break;
        case PlatformStyle::Lintel: paintLintel(canvas, deck, look); break;
        case PlatformStyle::Grate: paintGrate(canvas, deck, look); break;
        }
        canvas.fillBox({{0, -0.06}, {deck.width, 0}}, look.floorHighlightColor, 0.03);
    });
}

void paintPlatformSupports(Canvas& canvas, const TerrainGeometry::OneWayPlatform& platform, const BiomeStyle& look) {
    const double reach = std::min(1.2, 0.8 * distance(platform.left, platform.right));
    if (platform.hasWallAtLeft) canvas.withTransform(platform.left, 0, [&] { paintWallBracket(canvas, reach, look); });
    if (platform.hasWallAtRight)
        canvas.withTransform(platform.right, 0, {-1, 1}, [&] { paintWallBracket(canvas, reach, look); });
    for (const TerrainGeometry::SupportPoint& support : platform.supportPoints)
        canvas.withTransform(support.at, 0, [&] {
            Random random = randomForPosition(support.at);
            switch (look.platformStyle) {
            case PlatformStyle::Boards: paintPost(canvas, support.spaceBelow, look); break;
            case PlatformStyle::Bough: paintTrunk(canvas, support.spaceBelow, look, random); break;
            case PlatformStyle::CrystalShelf: paintStalagmite(canvas, support.spaceBelow, look, random); break;
            case PlatformStyle::Lintel: paintColumn(canvas, support.spaceBelow, look); break;
            case PlatformStyle::Grate: paintHangingChain(canvas, support.spaceAbove, look); break;
            }
        });
}

} // namespace ledgehound
