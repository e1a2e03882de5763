#include <ledgehound/view/ground_paint.hpp>
#include <ledgehound/view/ornaments.hpp>
#include <ledgehound/view/palette.hpp>
#include <ledgehound/view/woodwork.hpp>

namespace ledgehound {
namespace {

/// Stones fade into the dark over this many tiles.
constexpr double textureDepth = 1.55;

Random randomAt(Vec2 at) {
    return Random::stream(static_cast<std::uint64_t>(std::llround(at.x * 16)),
                          static_cast<std::uint64_t>(std::llround(at.y * 16)));
}

/// Calls `visit` four times a tile along the part of `edge` that is within `margin` of the canvas, with that place's
/// own random numbers.
template <class Visit> void along(const Canvas& canvas, const Edge& edge, Vec2 margin, Visit visit) {
    const Box near = canvas.area().grown(margin);
    const bool level = edge.bounds.size().x >= edge.bounds.size().y / 2;
    const double Vec2::*const axis = level ? &Vec2::x : &Vec2::y;
    const Range span = Range{edge.bounds.min.*axis, edge.bounds.max.*axis}.within({near.min.*axis, near.max.*axis});
    for (auto step = std::llround(std::floor(span.min * 4)); static_cast<double>(step) < span.max * 4; ++step) {
        const double place = (static_cast<double>(step) + 0.5) / 4;
        const Vec2 at = lerp(edge.a, edge.b, (place - edge.a.*axis) / (edge.b.*axis - edge.a.*axis));
        if (!span.contains(place) || !near.contains(at)) continue;
        Random random = randomAt(at);
        visit(at, random);
    }
}

/// One stone of a running bond. Boulders share their shifted corners, so that they still fit together.
Canvas::Points stoneIn(const Box& cell, Stonework stonework) {
    if (stonework == Stonework::Masonry) return cornersOf(cell.grown(-0.028));
    const double middle = cell.centre().x;
    Canvas::Points points{cell.min, {middle, cell.min.y}, {cell.max.x, cell.min.y},
                          cell.max, {middle, cell.max.y}, {cell.min.x, cell.max.y}};
    for (Vec2& point : points) {
        Random random = randomAt(point);
        point += {random.between(-0.2, 0.2), random.between(-0.19, 0.19)};
        point = lerp(point, cell.centre(), 0.11);
    }
    return points;
}

void paintStones(Canvas& canvas, const GroundPlan& plan, const BiomeLook& look) {
    constexpr Vec2 size{1, 0.5};
    const Box near = canvas.area().grown(0.25);
    for (int row = static_cast<int>(std::floor(near.min.y / size.y)); row * size.y < near.max.y; ++row)
        for (int column = static_cast<int>(std::floor(near.min.x - 0.5)); column < near.max.x; ++column) {
            const Vec2 low{column + (row % 2 == 0 ? 0 : 0.5), row * size.y};
            const Box cell{low, low + size};
            Random random = randomAt(cell.centre());
            const double light = (1 - plan.depthAt(cell.centre()) / textureDepth) * random.between(0.55, 1.1);
            if (light < 0.04) continue;
            const Color color = mixed(look.core, look.face, light);
            Canvas::Points stone = stoneIn(cell, look.stonework);
            canvas.polygon(stone, mixed(color, look.rim, 0.16 * light));
            // The same stone, less its top, leaves a bevel that catches the light.
            for (Vec2& point : stone)
                if (point.y > cell.centre().y) point.y -= 0.05;
            canvas.polygon(stone, color);
            const Vec2 flaw = cell.centre() + Vec2{random.between(-0.3, 0.3), 0};
            if (random.chance(0.3))
                canvas.line({flaw + Vec2{0.05, 0.2}, flaw - Vec2{0.03, -0.04}, flaw + Vec2{0.06, -0.08}}, 0.025,
                            mixed(color, look.core, 0.7));
        }
}

void paintCap(Canvas& canvas, const Edge& floor, const BiomeLook& look) {
    const Color shadow = shaded(look.core, 0.2);
    if (look.stonework == Stonework::Masonry) {
        const auto slab = [&](double depth) {
            return Canvas::Points{floor.a, floor.b, floor.b - Vec2{0, depth}, floor.a - Vec2{0, depth}};
        };
        canvas.polygon(slab(0.34), faded(shadow, 0.7));
        canvas.polygon(slab(0.26), shaded(look.cap, 0.3));
        canvas.polygon(slab(0.19), look.cap);
        along(canvas, floor, {0.3, 0.5}, [&](Vec2 at, Random& random) {
            if (random.chance(0.22)) canvas.line({at, at - Vec2{0.02, 0.26}}, 0.03, shaded(look.cap, 0.6));
        });
        return;
    }
    for (const auto& [depth, color] : {std::pair{1.3, shadow}, {1.0, shaded(look.cap, 0.35)}, {0.6, look.cap}})
        along(canvas, floor, {0.3, 0.7}, [&, depth = depth, color = color](Vec2 at, Random& random) {
            const double hang = 0.22 + 0.24 * std::pow(random.unit(), 3);
            canvas.ellipse(at, {0.21, hang * depth + 0.03}, color);
        });
}

void paintRock(Canvas& canvas, const GroundPlan& plan, const BiomeLook& look) {
    const auto fillet = [](const GroundPlan::Corner& corner, double overlap) {
        Canvas::Points points = corner.curve;
        points.push_back(corner.point + normalized(corner.point - lerp(points.front(), points.back(), 0.5)) * overlap);
        return points;
    };
    for (const auto& corner : plan.corners)
        if (!corner.outer) canvas.polygon(fillet(corner, 0.1), look.core);
    canvas.polygons(plan.rock, look.core);
    for (const Canvas::Points& line : plan.rockLines) canvas.line(line, 0.16, look.core);
    if (plan.faces.empty()) return;

    canvas.setInside(true);
    paintStones(canvas, plan, look);
    const Color side = mixed(look.face, look.rim, 0.22);
    for (const Edge& face : plan.faces) {
        if (GroundPlan::isCeiling(face))
            for (const double width : {0.9, 0.45}) canvas.line({face.a, face.b}, width, faded(look.core, 0.35));
        // The light is up and to the right in every biome.
        canvas.line({face.a, face.b}, 0.09, face.normal.x > 0.5 ? side : look.face);
    }
    for (const auto& corner : plan.corners) canvas.line(corner.curve, 0.09, look.face);
    for (const Edge& face : plan.faces)
        if (GroundPlan::isFloor(face)) paintCap(canvas, face, look);
    for (const Edge& face : plan.faces)
        if (GroundPlan::isFloor(face)) canvas.line({face.a, face.b}, 0.12, look.rim);
    for (const auto& corner : plan.corners)
        if (corner.ofFloor && corner.outer) canvas.line(corner.curve, 0.12, look.rim);
    canvas.setInside(false);
    for (const auto& corner : plan.corners)
        if (corner.outer) canvas.erase(fillet(corner, 0.04));
}

void decorate(Canvas& canvas, const Edge& face, const Terrain& terrain, const BiomeLook& look) {
    const bool floor = GroundPlan::isFloor(face);
    if (!floor && !GroundPlan::isCeiling(face)) {
        // Whatever hangs from a biome's ceilings as vines also climbs its walls.
        if (std::ranges::count(look.onCeilings, Ornament::Vine, &Sprinkling::ornament) == 0) return;
        along(canvas, face, {0.5, groundReach}, [&](Vec2 at, Random& random) {
            if (random.chance(0.14) && at.y - face.bounds.min.y > 1)
                canvas.placed(at - face.normal * 0.06, 0, [&] { paintOrnament(canvas, Ornament::Vine, look, random); });
        });
        return;
    }
    const auto choices = floor ? std::span<const Sprinkling>(look.onFloors) : look.onCeilings;
    along(canvas, face, {1, groundReach}, [&](Vec2 at, Random& random) {
        double roll = random.unit();
        const auto chosen = std::ranges::find_if(choices, [&](Sprinkling one) { return (roll -= one.share) < 0; });
        if (chosen == choices.end() || std::min(distance(at, face.a), distance(at, face.b)) < 0.2) return;
        const Box room = Box::around(at + Vec2{0, floor ? 0.35 : -1}, {0.1, floor ? 0.3 : 1.6});
        if (terrain.overlaps(room, {Material::Solid, Material::Hazard, Material::Ladder})) return;
        const bool upturned = !floor && chosen->ornament == Ornament::Crystal;
        canvas.placed(at, 0, {random.chance(0.5) ? 1.0 : -1.0, upturned ? -1.0 : 1.0},
                      [&] { paintOrnament(canvas, chosen->ornament, look, random); });
    });
}

void paintPits(Canvas& canvas, const GroundPlan& plan) {
    for (const Box& pit : plan.pits)
        canvas.gradient(cornersOf({plan.area.clamp(pit.min), plan.area.clamp(pit.max)}), {0, 0.2}, palette::ink,
                        {0, pit.max.y}, faded(palette::ink, 0));
}

/// All the terrain that is not rock.
void paintFittings(Canvas& canvas, const GroundPlan& plan, const BiomeLook& look) {
    for (const Box& ladder : plan.ladders) paintLadder(canvas, ladder, look);
    for (const Edge& plank : plan.planks) paintPlank(canvas, plank.b, plank.a, look);
    for (const Vec2 cell : plan.spikes) paintSpikes(canvas, cell);
    for (const Canvas::Points& hazard : plan.hazards) paintHazard(canvas, hazard);
}

} // namespace

void paintGround(Canvas& canvas, const GroundPlan& plan, const Terrain& terrain, const BiomeLook& look) {
    paintRock(canvas, plan, look);
    paintPits(canvas, plan);
    for (const Edge& face : plan.faces) decorate(canvas, face, terrain, look);
    paintFittings(canvas, plan, look);
}

void overlayGround(Canvas& canvas, const GroundPlan& plan, const BiomeLook& look, Vec2 room) {
    canvas.polygons(plan.rock, faded(look.core, 0.7));
    // Dark and light, so that it shows on any picture.
    for (const auto& [width, color] : {std::pair{0.14, look.core}, {0.06, look.rim}})
        for (const Edge& face : plan.faces) canvas.line({face.a, face.b}, width, color);
    paintFittings(canvas, plan, look);
    // The plan takes all that is beside the room for rock.
    constexpr double rim = 0.08;
    const Box area = canvas.area().grown(1);
    if (area.min.x < rim) canvas.erase(cornersOf({area.min, {rim, area.max.y}}));
    if (area.max.x > room.x - rim) canvas.erase(cornersOf({{room.x - rim, area.min.y}, area.max}));
}

void sketchGround(Canvas& canvas, const GroundPlan& plan, const BiomeLook& look, double pixel) {
    const Color stone = mixed(look.core, look.face, 0.25);
    const double thickness = std::max(0.2, pixel);
    canvas.polygons(plan.rock, stone);
    for (const Canvas::Points& line : plan.rockLines) canvas.line(line, thickness, stone);
    for (const Box& ladder : plan.ladders) canvas.box(ladder.grown({-0.2, 0}), look.plank);
    for (const Edge& face : plan.faces)
        if (GroundPlan::isFloor(face)) canvas.line({face.a, face.b}, thickness, mixed(look.cap, look.rim, 0.5));
    for (const Edge& plank : plan.planks) canvas.line({plank.a, plank.b}, thickness, palette::woodLight);
    for (const Vec2 cell : plan.spikes) canvas.box({cell, cell + Vec2{1, 0.5}}, palette::danger);
    canvas.polygons(plan.hazards, palette::danger);
}

} // namespace ledgehound
