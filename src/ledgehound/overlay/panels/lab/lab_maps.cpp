#include <ledgehound/overlay/panels/lab/lab_views.hpp>
#include <ledgehound/view/gfx/palette.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

constexpr Color heatMapHot = Color::hex(0xff4f4f);
constexpr Color heatMapWarm = Color::hex(0xffd45e);
constexpr Color heatMapCool = Color::hex(0x4fb8ff);
/// Times this much above human reaction time, or more, get the coolest colour.
constexpr double heatMapCoolSeconds = 0.5;

Color reactionHeatColor(double seconds, double human) {
    return seconds < human ? lerpColor(heatMapHot, heatMapWarm, 0.5 * seconds / human)
                           : lerpColor(heatMapWarm, heatMapCool, (seconds - human) / heatMapCoolSeconds);
}

std::string heatMapCellLabel(const FairnessSample& place) {
    if (!place.hits) return "misses";
    return place.reactSeconds ? fmt::format("{:.2f} s to react", *place.reactSeconds) : "no dodge";
}

void drawLabeledFloorSpan(const GizmoPainter& painter, const FloorSpan& floorSpan, const std::string& words,
                          const GizmoStroke& stroke) {
    painter.line(floorSpan.from, floorSpan.to, stroke);
    painter.dot(floorSpan.at, stroke.color, 5);
    painter.label(floorSpan.at + Vec2{0, 0.4}, words, stroke.color);
}

} // namespace

void drawFairnessHeatMap(const GizmoPainter& painter, const FairnessResult& fairness, const AttackFairness& attack,
                         Vec2 feet, Facing facing) {
    const auto pointer = painter.mouseWorldPosition();
    for (const FairnessSample& place : attack.places) {
        const Vec2 centre = feet + mirrorByFacing(place.offset, facing) + Vec2{0, fairness.playerSize.y / 2};
        const Box cell = Box::fromCentre(centre, attack.gridSpacing * 0.9);
        if (!place.hits) {
            painter.dot(centre, ui_colors::dim, 2);
        } else if (place.reactSeconds) {
            const bool quick = *place.reactSeconds < fairness.humanReactionSeconds;
            painter.box(cell, {reactionHeatColor(*place.reactSeconds, fairness.humanReactionSeconds), 1, 0, 0.55});
            if (quick) painter.line(cell.min, cell.max, {ui_colors::panel});
        } else {
            painter.box(cell, {heatMapHot, 1, 0, 0.8});
            painter.line(cell.min, cell.max, {ui_colors::panel});
            painter.line({cell.min.x, cell.max.y}, {cell.max.x, cell.min.y}, {ui_colors::panel});
        }
        if (pointer && cell.contains(*pointer))
            painter.label({centre.x, cell.max.y}, heatMapCellLabel(place), ui_colors::text);
    }
}

void drawHeatLegend(const FairnessResult& fairness) {
    const double human = fairness.humanReactionSeconds;
    for (const auto& [words, color] : {std::pair{std::string{"× no dodge"}, heatMapHot},
                                       {"/ too quick", lerpColor(heatMapHot, heatMapWarm, 0.4)},
                                       {fmt::format("{:.2f} s", human), heatMapWarm},
                                       {fmt::format("{:.2f} s or more", human + heatMapCoolSeconds), heatMapCool},
                                       {"· misses", ui_colors::dim}}) {
        ImGui::SameLine(0, em(1));
        drawUiText(words, color);
    }
}

void drawCheeseMap(const GizmoPainter& painter, const CheeseResult& cheese) {
    for (const SafeSpot& spot : cheese.safeSpots)
        drawLabeledFloorSpan(painter, spot.where, spot.canHitEnemy ? "safe, and hits back" : "safe",
                             {spot.canHitEnemy ? heatMapWarm : heatMapCool, 7});
    for (const FloorSpan& trap : cheese.traps)
        drawLabeledFloorSpan(painter, trap, "traps " + cheese.enemy, {palette::arcane, 7, 6});
    for (const FloorSpan& place : cheese.stuck)
        drawLabeledFloorSpan(painter, place, "the player is stuck", {heatMapHot, 7, 3});
}

} // namespace ledgehound
