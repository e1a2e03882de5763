#include <ledgehound/core/math.hpp>
#include <ledgehound/io/export/room_map_shapes.hpp>
#include <ledgehound/lab/report/plot_builder.hpp>
#include <ledgehound/lab/report/tables.hpp>

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace ledgehound::report {
namespace {

/// The wait that has the lightest colour. It is the same for every attack, so that maps can be compared.
double heatScaleMaxSeconds(const FairnessResult& fairness) { return std::max(1.0, 2 * fairness.humanReactionSeconds); }

/// Shows `world` undistorted, as large as fits in `most`.
PlotFrame fitPlotFrame(const Box& world, Vec2 corner, Vec2 most, double mostPerTile) {
    const double scale = std::min({most.x / world.size().x, most.y / world.size().y, mostPerTile});
    return {world, {corner, corner + world.size() * scale}};
}

std::string formatSampleTooltip(const FairnessSample& place) {
    if (!place.hitsIdlePlayer) return "it misses a player who stands still";
    if (!place.maxReactionSeconds) return "no escape was found";
    return fmt::format("{:.2f} s to react ({}), {:.2f} s to punish", *place.maxReactionSeconds,
                       formatMoves(place.moves), place.punishWindowSeconds);
}

void drawFairnessSample(PlotBuilder& svg, const Box& box, const FairnessResult& fairness, const FairnessSample& place) {
    const Vec2 centre = box.centre();
    const double arm = std::min({box.size().x, box.size().y, 24.0}) / 4;
    if (!place.hitsIdlePlayer) {
        svg.rect("miss", box);
        svg.circle("ring", centre, arm * 0.7);
    } else if (!place.maxReactionSeconds) {
        svg.rect("doom", box);
        for (const Vec2 way : {Vec2{arm, arm}, Vec2{arm, -arm}}) svg.path("cross", {centre - way, centre + way});
    } else {
        std::string seconds = fmt::format("{:.2f}", *place.maxReactionSeconds);
        if (seconds.starts_with('0')) seconds.erase(0, 1);
        svg.drawHeatMapCell(box, *place.maxReactionSeconds / heatScaleMaxSeconds(fairness), seconds);
        if (*place.maxReactionSeconds < fairness.humanReactionSeconds)
            svg.path("quick", {box.min, box.min + Vec2{1.6 * arm, 0}, box.min + Vec2{0, 1.6 * arm}});
    }
}

/// As much of the circle as is in the frame.
void drawAttackRangeArc(PlotBuilder& svg, const PlotFrame& frame, const AttackFairnessResult& attack) {
    std::vector<std::vector<Vec2>> arcs(1);
    for (int degrees = -180; degrees <= 180; degrees += 2) {
        const double angle = radians(degrees);
        const Vec2 point = attack.rangeCentre + Vec2{math::cos(angle), math::sin(angle)} * attack.rangeRadius;
        if (frame.valueBounds.clamp(point) == point)
            arcs.back().push_back(frame(point));
        else if (!arcs.back().empty())
            arcs.emplace_back();
    }
    for (const auto& arc : arcs) svg.path("trigger", arc);
}

/// A pin whose shape tells the kind, as its colour does.
void drawFindingPin(PlotBuilder& svg, CheeseFindingKind kind, Vec2 at, std::string_view number) {
    if (kind == CheeseFindingKind::FreeKill) kind = CheeseFindingKind::Cheese;
    const std::string style = fmt::format("pin {}", nameOf(kind));
    if (kind == CheeseFindingKind::SafeSpot) svg.circle(style, at, 9);
    if (kind == CheeseFindingKind::Stuck) svg.rect(style, Box::fromCentre(at, {17, 17}));
    if (kind == CheeseFindingKind::Trap) svg.path(style, {at + Vec2{-12, -8}, at + Vec2{12, -8}, at + Vec2{0, 13}});
    if (kind == CheeseFindingKind::Cheese)
        svg.path(style, {at + Vec2{-12, 0}, at + Vec2{0, -12}, at + Vec2{12, 0}, at + Vec2{0, 12}});
    svg.text("on-light", at, number);
}

void drawRoomMapLegend(PlotBuilder& svg, Vec2 at) {
    svg.path("stretch reached", {at, at + Vec2{20, 0}});
    svg.text("dim", at + Vec2{28, 0}, "the player can reach");
    at.x += 190;
    for (const CheeseFindingKind kind :
         {CheeseFindingKind::Cheese, CheeseFindingKind::SafeSpot, CheeseFindingKind::Trap, CheeseFindingKind::Stuck}) {
        drawFindingPin(svg, kind, at, "");
        svg.text("dim", at + Vec2{17, 0}, underscoresToSpaces(nameOf(kind)));
        at.x += 110;
    }
}

} // namespace

MarkupBuilder drawReactionHeatMap(const FairnessResult& fairness, const AttackFairnessResult& attack) {
    const std::vector<FairnessSample> cells = attack.listMapSamples();
    const double gridSpacing = attack.gridSpacing.x > 0 ? attack.gridSpacing.x : 1;
    const Vec2 cell{gridSpacing, attack.gridSpacing.y > 0 ? attack.gridSpacing.y : gridSpacing};
    const Box body = Box::fromFeet({}, fairness.enemySize);
    // The trigger circle tests the player's middle, so a cell is drawn there.
    const auto cellAt = [&](Vec2 feet) { return Box::fromCentre(feet + Vec2{0, fairness.playerSize.y / 2}, cell); };
    Box world = body;
    for (const FairnessSample& place : cells) world = world.expandedToInclude(cellAt(place.offset));
    const Box limit = world.expanded(2);
    world.max =
        world.expandedToInclude({world.min, limit.clamp(attack.rangeCentre + Vec2{1, 1} * attack.rangeRadius)}).max;
    const bool aloft = std::ranges::any_of(cells, [](const FairnessSample& place) { return place.offset.y < 0; });
    const PlotFrame frame = fitPlotFrame(world.expanded(0.25), {12, 4}, {440, 300}, 110);
    const Vec2 size = frame.pixelBounds.max + Vec2{12, 42};

    PlotBuilder svg;
    if (!aloft) svg.rect("solid", frame(Box{{frame.valueBounds.min.x, -0.25}, {frame.valueBounds.max.x, 0}}));
    svg.xAxis(frame, "tiles ahead of the enemy");
    svg.rect("body", frame(body));
    for (const FairnessSample& place : cells) {
        const Box box = frame(cellAt(place.offset));
        const Box inner = box.expanded(box.size() * -0.03);
        svg.withTooltip(fmt::format("{:.1f}, {:.1f}: {}", place.offset.x, place.offset.y, formatSampleTooltip(place)),
                        [&] { drawFairnessSample(svg, inner, fairness, place); });
        if (place.hitsIdlePlayer && distance(place.offset, attack.worstSample.offset) < 1e-3) svg.rect("worst", inner);
    }
    svg.rect("outline", frame(body));
    const Vec2 nose = frame(Vec2{body.max.x, 0.8 * body.max.y});
    svg.path("nose", {nose + Vec2{0, -5}, nose + Vec2{7, 0}, nose + Vec2{0, 5}});
    drawAttackRangeArc(svg, frame, attack);
    return svg.toSvg(size, fmt::format("Time to react to {}, by where the player is", attack.ability));
}

MarkupBuilder drawHeatMapLegend(const FairnessResult& fairness) {
    PlotBuilder svg;
    const PlotFrame scale{{{0, 0}, {heatScaleMaxSeconds(fairness), 1}}, {{12, 6}, {272, 20}}};
    svg.xAxis(scale, "seconds to react");
    constexpr int steps = 52;
    for (int step = 0; step < steps; ++step)
        svg.drawHeatMapCell({{12.0 + 5 * step, 6}, {17.5 + 5 * step, 20}}, (step + 0.5) / steps);
    int count = 0;
    const auto entry = [&](std::string_view words) {
        const auto [column, row] = std::div(count++, 2);
        const Vec2 at{330.0 + 160 * column, 14.0 + 28 * row};
        svg.text("dim", at + Vec2{18, 0}, words);
        return Box::fromCentre(at, {20, 20});
    };
    drawFairnessSample(svg, entry("no escape found"), fairness, {.hitsIdlePlayer = true});
    const Box quick = entry(fmt::format("under {:g} s", fairness.humanReactionSeconds));
    svg.drawHeatMapCell(quick, 0.1);
    svg.path("quick", {quick.min, quick.min + Vec2{9, 0}, quick.min + Vec2{0, 9}});
    drawFairnessSample(svg, entry("the attack misses"), fairness, {});
    svg.rect("worst", entry("the worst place"));
    svg.circle("trigger", entry("trigger circle").centre(), 10);
    svg.rect("outline", entry("the enemy").expanded({-4, 0}));
    return svg.toSvg({780, 62}, "Key to the heat maps");
}

MarkupBuilder drawCheeseRoomMap(const std::optional<RoomDef>& room, const CheeseResult& cheese) {
    const auto found = listCheeseFindings(cheese);
    Box world = Box::fromCorners(cheese.playerStart, cheese.enemyStart).expandedToInclude({{0, 0}, {1, 1}});
    if (room) world = world.expandedToInclude({{0, 0}, {1.0 * room->terrain.width, 1.0 * room->terrain.height}});
    for (const FloorSpan& finding : cheese.playerReachableSpans)
        world = world.expandedToInclude(Box::fromCorners(finding.from, finding.to));
    for (const CheeseFinding& finding : found)
        world = world.expandedToInclude(Box::fromCorners(finding.floorSpan.from, finding.floorSpan.to));
    const PlotFrame frame = fitPlotFrame(world, {14, 32}, {960, 640}, 32);

    PlotBuilder svg;
    svg.rect("air", frame.pixelBounds);
    svg.xAxis(frame, "");
    for (const TerrainShape& shape :
         room ? buildRoomMapShapes(*room, Terrain{room->terrain}) : std::vector<TerrainShape>{}) {
        std::vector<Vec2> points;
        for (const Vec2 point : shape.points) points.push_back(frame(point));
        svg.path(fmt::format("{}{}", nameOf(shape.material), shape.closed ? "" : " edge"), points);
    }
    const auto stretch = [&](std::string_view style, const FloorSpan& finding) {
        svg.path(fmt::format("stretch {}", style), {frame(finding.from), frame(finding.to)});
    };
    for (const FloorSpan& finding : cheese.playerReachableSpans) stretch("reached", finding);
    const auto start = [&](Vec2 feet, std::string_view who, double height) {
        svg.path("stem", {frame(feet), frame(feet) - Vec2{0, height - 8}});
        svg.circle("nose", frame(feet), 4);
        svg.text("mid halo", frame(feet) - Vec2{0, height}, who);
    };
    start(cheese.enemyStart, cheese.enemy,
          distance(frame(cheese.enemyStart), frame(cheese.playerStart)) < 60 ? 40 : 24);
    start(cheese.playerStart, "player", 24);
    std::vector<Vec2> pins;
    for (const CheeseFinding& finding : found) {
        Vec2 pin = frame(finding.floorSpan.at) - Vec2{0, 18};
        while (std::ranges::any_of(pins, [&](Vec2 other) { return distance(pin, other) < 20; })) pin.x += 22;
        pins.push_back(pin);
        svg.withTooltip(describeFindingKind(finding.kind), [&] {
            stretch(nameOf(finding.kind), finding.floorSpan);
            drawFindingPin(svg, finding.kind, pin, std::to_string(pins.size()));
        });
    }
    drawRoomMapLegend(svg, {16, frame.pixelBounds.max.y + 44});
    return svg.toSvg({std::max(frame.pixelBounds.max.x + 14, 600.0), frame.pixelBounds.max.y + 60}, "Map of the room");
}

} // namespace ledgehound::report
