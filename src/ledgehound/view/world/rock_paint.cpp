#include <ledgehound/view/gfx/palette.hpp>
#include <ledgehound/view/world/rock_paint.hpp>

namespace ledgehound {
namespace {

/// Stones darken over this many tiles from a surface.
constexpr double litStoneDepth = 1.4;
/// The lightness of the ground below that.
constexpr double deepRockLight = 0.42;

/// `light` is 0 for the gaps between stones, and 1 for a stone at the surface.
Color rockColor(const BiomeStyle& look, double light, double veinFraction = 0) {
    return lerpColor(look.rockInteriorColor, lerpColor(look.rockSurfaceColor, look.rockVeinColor, veinFraction), light);
}

/// Calls `visit` for each cell of a brick pattern that is within `reach` of the canvas, with its own random numbers.
template <class Visit> void forEachBrickCell(const Canvas& canvas, Vec2 size, double reach, Visit visit) {
    const Box near = canvas.area().expanded(reach);
    for (int row = static_cast<int>(std::floor(near.min.y / size.y)); row * size.y < near.max.y; ++row) {
        const double shift = row % 2 == 0 ? 0 : 0.5;
        for (int column = static_cast<int>(std::floor(near.min.x / size.x - shift));
             (column + shift) * size.x < near.max.x; ++column) {
            const Vec2 low{(column + shift) * size.x, row * size.y};
            Random random = randomForPosition(low + size / 2);
            visit(Box{low, low + size}, random);
        }
    }
}

/// Neighbours share their shifted corners, so that they still fit together.
Canvas::Points boulderPolygon(const Box& cell) {
    const double middle = cell.centre().x;
    Canvas::Points points{cell.min, {middle, cell.min.y}, {cell.max.x, cell.min.y},
                          cell.max, {middle, cell.max.y}, {cell.min.x, cell.max.y}};
    for (Vec2& point : points) {
        Random random = randomForPosition(point);
        point += {random.between(-0.2, 0.2) * cell.size().x, random.between(-0.38, 0.38) * cell.size().y};
        point += normalized(cell.centre() - point) * 0.05;
    }
    return points;
}

void paintBevelledStone(Canvas& canvas, Canvas::Points stone, double middleY, Color color, Color bevelColor) {
    canvas.fillPolygon(stone, bevelColor);
    for (Vec2& point : stone)
        if (point.y > middleY) point.y -= 0.05;
    canvas.fillPolygon(stone, color);
}

void paintStrata(Canvas& canvas, const BiomeStyle& look) {
    constexpr double thickness = 0.62;
    const Box near = canvas.area().expanded({0.25, 1});
    for (auto band = static_cast<int>(std::ceil(near.max.y / thickness)); band * thickness > near.min.y; --band) {
        Random random = randomForPosition({0, 1.0 * band});
        const double phase = random.between(0, 6);
        Canvas::Points top;
        for (auto step = static_cast<int>(std::floor(near.min.x * 4)); step <= near.max.x * 4 + 1; ++step) {
            const double x = step / 4.0;
            top.push_back({x, band * thickness + 0.4 * std::sin(0.37 * x + 0.25 * band) +
                                  0.15 * std::sin(0.9 * x + phase) + 0.04 * std::sin(3.1 * x + 2 * phase)});
        }
        Canvas::Points layer = top;
        layer.insert(layer.end(), {{top.back().x, band * thickness - 1.4}, {top.front().x, band * thickness - 1.4}});
        const double light = deepRockLight * (band % 2 == 0 ? random.between(0.6, 0.8) : random.between(0.95, 1.2));
        const double veinFraction = random.between(0, 0.7);
        canvas.fillPolygon(layer, rockColor(look, light, veinFraction));
        canvas.strokePolyline(top, 0.035, rockColor(look, light + 0.1, veinFraction));
    }
}

void paintBedrock(Canvas& canvas, const BiomeStyle& look) {
    forEachBrickCell(canvas, {2, 1}, 0.45, [&](const Box& cell, Random& random) {
        const double light = deepRockLight * random.between(0.7, 1.2);
        const double veinFraction = random.between(0, 0.35);
        const Canvas::Points slab = boulderPolygon(cell);
        paintBevelledStone(canvas, slab, cell.centre().y, rockColor(look, light, veinFraction),
                           rockColor(look, light + 0.2, veinFraction));
        const Vec2 ridge = cell.centre() + Vec2{random.between(-0.5, 0.5), random.between(-0.1, 0.15)};
        canvas.fillPolygon({slab[5], slab[0], slab[1], slab[2], ridge}, rockColor(look, 0.78 * light, veinFraction));
    });
}

/// Masonry fills the whole ground. Boulders become fewer with depth, and then end.
void paintStones(Canvas& canvas, const TerrainGeometry& geometry, const BiomeStyle& look) {
    const bool isMasonry = look.rockPattern == RockPattern::Masonry;
    forEachBrickCell(canvas, {1, 0.5}, 0.25, [&](const Box& cell, Random& random) {
        const double nearness = std::max(0.0, 1 - geometry.distanceToSurface(cell.centre()) / litStoneDepth);
        if (!isMasonry && nearness < random.between(0.05, 0.5)) return;
        const double light = (deepRockLight + (1 - deepRockLight) * nearness) * random.between(0.7, 1.1);
        const Color color = rockColor(look, light, std::pow(random.nextDouble(), 4));
        const Canvas::Points stone = isMasonry ? boxToPolygon(cell.expanded(-0.028)) : boulderPolygon(cell);
        if (!isMasonry) {
            Canvas::Points gap = stone;
            for (Vec2& point : gap) point += normalized(point - cell.centre()) * 0.05;
            canvas.fillPolygon(gap, look.rockInteriorColor);
        }
        paintBevelledStone(canvas, stone, cell.centre().y, color,
                           lerpColor(color, look.floorHighlightColor, 0.16 * light * light));
        const Vec2 flaw = cell.centre() + Vec2{random.between(-0.3, 0.3), 0};
        if (random.chance(0.3))
            canvas.strokePolyline({flaw + Vec2{0.05, 0.2}, flaw - Vec2{0.03, -0.04}, flaw + Vec2{0.06, -0.08}}, 0.025,
                                  lerpColor(color, look.rockInteriorColor, 0.7));
    });
}

void paintBuriedPebbles(Canvas& canvas, const BiomeStyle& look, Random& random) {
    for (int pebble = 0; pebble < 4; ++pebble) {
        const Vec2 at{random.between(-0.8, 0.8), random.between(-0.4, 0.4)};
        const double size = pebble == 0 ? random.between(0.18, 0.36) : random.between(0.06, 0.14);
        Canvas::Points outline;
        for (int corner = 0; corner < 6; ++corner)
            outline.push_back(unitVectorFromDegrees(60 * corner) * random.between(0.8, 1.2));
        for (const auto& [drop, scale, light] : {std::tuple{0.04, 1.1, 0.1}, {0, 1, 0.85}, {0.025, 0.9, 0.6}})
            canvas.withTransform(at - Vec2{0, drop}, 0, Vec2{1.25, 0.8} * (size * scale),
                                 [&, light = light] { canvas.fillRoundedPolygon(outline, rockColor(look, light)); });
    }
}

void paintFossil(Canvas& canvas, const BiomeStyle& look, Random& random) {
    const double start = random.between(0, 360);
    for (int chamber = 0; chamber < 26; ++chamber) {
        const double radius = 0.045 * std::pow(1.075, chamber);
        const Vec2 at = unitVectorFromDegrees(start + 27 * chamber) * radius;
        canvas.fillCircle(at, 0.45 * radius + 0.02, rockColor(look, 0.2));
        canvas.fillCircle(at, 0.45 * radius, rockColor(look, 0.8, 0.7));
    }
}

/// Returns the points along its middle.
Canvas::Points paintRootStrand(Canvas& canvas, Vec2 from, double degrees, int joints, Color color, Random& random) {
    constexpr double jointLength = 0.16;
    Canvas::Points spine{from};
    Canvas::Points outline;
    const double phase = random.between(0, 6);
    for (int joint = 0; joint <= joints; ++joint) {
        const Vec2 direction = unitVectorFromDegrees(degrees + 32 * std::sin(phase + 0.8 * joint));
        const Vec2 across = Vec2{-direction.y, direction.x} * (0.008 * std::min(joints - joint, 4 * joint) + 0.006);
        outline.insert(outline.begin(), spine.back() - across);
        outline.push_back(spine.back() + across);
        spine.push_back(spine.back() + direction * jointLength);
    }
    canvas.fillRoundedPolygon(outline, color);
    return spine;
}

void paintBuriedRoots(Canvas& canvas, const BiomeStyle& look, Random& random) {
    const Color color = lerpColor(look.rockInteriorColor, look.plankColor, random.between(0.36, 0.52));
    const double degrees = random.between(-135, -45);
    const Canvas::Points spine =
        paintRootStrand(canvas, unitVectorFromDegrees(degrees) * -1.2, degrees, 15, color, random);
    for (const std::size_t joint : {3U, 6U, 8U, 11U})
        paintRootStrand(canvas, spine[joint], degrees + (joint % 2 == 0 ? 50 : -50), random.intBetween(3, 6), color,
                        random);
}

void paintBuriedCrystals(Canvas& canvas, const BiomeStyle& look, Random& random) {
    const Color color = lerpColor(look.accentColor, palette::frost, random.nextDouble());
    const double lean = random.between(-60, 60);
    canvas.drawRadialGlow({}, 0.7, withOpacity(color, 0.12));
    for (const double side : {-1, 1, 0})
        canvas.withTransform({0.1 * side, -0.1}, lean - 42 * side, Vec2{1, 1} * random.between(0.6, 1.1), [&] {
            canvas.fillPolygon({{0, -0.06}, {0.08, 0.05}, {0.08, 0.3}, {0, 0.42}, {-0.08, 0.3}, {-0.08, 0.05}},
                               lerpColor(look.rockInteriorColor, color, 0.24));
            canvas.fillPolygon({{0, -0.06}, {0.08, 0.05}, {0.08, 0.3}, {0, 0.42}},
                               lerpColor(look.rockInteriorColor, color, 0.38));
        });
}

void paintCarvedBlock(Canvas& canvas, const BiomeStyle& look, Random& random) {
    const Box block = Box::fromCentre({}, {1, 1});
    canvas.fillBox(block.expanded(0.028), look.rockInteriorColor);
    paintBevelledStone(canvas, boxToPolygon(block.expanded(-0.028)), 0, rockColor(look, 0.55, 0.3),
                       rockColor(look, 0.75, 0.3));
    canvas.fillCircle({}, 0.37, rockColor(look, 0.25));
    const int petals = 2 * random.intBetween(2, 4);
    for (int petal = 0; petal < petals; ++petal)
        canvas.withTransform({}, 360.0 * petal / petals, [&] {
            canvas.fillEllipse({0.2, 0}, {0.13, 0.42 / petals}, rockColor(look, 0.62, 0.3));
        });
    canvas.fillCircle({}, 0.06, rockColor(look, 0.8, 0.3));
}

void paintWallAnchor(Canvas& canvas, const BiomeStyle& look) {
    for (const auto& [drop, light] : {std::pair{0.04, 0.0}, {0.0, 0.75}}) {
        const Color iron = rockColor(look, light);
        canvas.strokeBox(Box::fromCentre({0, -0.2 - drop}, {0.36, 0.36}), 0.18, 0.055, iron);
        canvas.fillPolygon({{0, 0.17 - drop}, {0.15, -drop}, {0, -0.15 - drop}, {-0.15, -drop}}, iron);
    }
    canvas.fillCircle({}, 0.04, look.rockInteriorColor);
}

void paintInclusions(Canvas& canvas, const BiomeStyle& look) {
    forEachBrickCell(canvas, {2, 2}, 1.5, [&](const Box& cell, Random& random) {
        double roll = random.nextDouble();
        const auto chosen = std::ranges::find_if(look.inclusionChances,
                                                 [&](InclusionChance one) { return (roll -= one.probability) < 0; });
        if (chosen == look.inclusionChances.end()) return;
        // On half tiles, so that a block lines up with the masonry.
        const Vec2 at = cell.centre() + Vec2{0.5 * random.intBetween(-1, 1), 0.5 * random.intBetween(-1, 1)};
        canvas.withTransform(at, 0, [&] {
            switch (chosen->inclusion) {
            case Inclusion::Pebbles: paintBuriedPebbles(canvas, look, random); break;
            case Inclusion::Fossil: paintFossil(canvas, look, random); break;
            case Inclusion::Roots: paintBuriedRoots(canvas, look, random); break;
            case Inclusion::Crystals: paintBuriedCrystals(canvas, look, random); break;
            case Inclusion::CarvedBlock: paintCarvedBlock(canvas, look, random); break;
            case Inclusion::IronRing: paintWallAnchor(canvas, look); break;
            }
        });
    });
}

} // namespace

Random randomForPosition(Vec2 at) {
    return Random::fromSeedAndStream(static_cast<std::uint64_t>(std::llround(at.x * 16)),
                                     static_cast<std::uint64_t>(std::llround(at.y * 16)));
}

void paintRockTexture(Canvas& canvas, const TerrainGeometry& geometry, const BiomeStyle& look) {
    switch (look.rockPattern) {
    case RockPattern::Strata: paintStrata(canvas, look); break;
    case RockPattern::Bedrock: paintBedrock(canvas, look); break;
    case RockPattern::Masonry: paintStones(canvas, geometry, look); break;
    }
    paintInclusions(canvas, look);
    if (look.rockPattern != RockPattern::Masonry) paintStones(canvas, geometry, look);
}

} // namespace ledgehound
