#include <ledgehound/overlay/panels/lab/lab_views.hpp>
#include <ledgehound/view/gfx/palette.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

constexpr Color heatMapHotColor = Color::fromHex(0xff4f4f);
constexpr Color heatMapWarmColor = Color::fromHex(0xffd45e);
constexpr Color heatMapCoolColor = Color::fromHex(0x4fb8ff);
/// Times this much above human reaction time, or more, get the coolest colour.
constexpr double heatMapCoolSeconds = 0.5;

Color reactionHeatColor(double seconds, double human) {
    return seconds < human ? lerpColor(heatMapHotColor, heatMapWarmColor, 0.5 * seconds / human)
                           : lerpColor(heatMapWarmColor, heatMapCoolColor, (seconds - human) / heatMapCoolSeconds);
}

std::string heatMapCellLabel(const FairnessSample& place) {
    if (!place.hitsIdlePlayer) return "misses";
    return place.maxReactionSeconds ? fmt::format("{:.2f} s to react", *place.maxReactionSeconds) : "no escape found";
}

void drawLabeledFloorSpan(const GizmoPainter& painter, const FloorSpan& floorSpan, const std::string& words,
                          const GizmoStroke& stroke) {
    painter.line(floorSpan.from, floorSpan.to, stroke);
    painter.dot(floorSpan.at, stroke.color, 5);
    painter.label(floorSpan.at + Vec2{0, 0.4}, words, stroke.color);
}

} // namespace

void drawFairnessHeatMap(const GizmoPainter& painter, const FairnessResult& fairness,
                         const AttackFairnessResult& attack, Vec2 feet, Facing facing) {
    const auto pointer = painter.mouseWorldPosition();
    for (const FairnessSample& place : attack.listMapSamples()) {
        const Vec2 centre = feet + mirrorByFacing(place.offset, facing) + Vec2{0, fairness.playerSize.y / 2};
        const Box cell = Box::fromCentre(centre, attack.gridSpacing * 0.9);
        if (!place.hitsIdlePlayer) {
            painter.dot(centre, ui_colors::dim, 2);
        } else if (place.maxReactionSeconds) {
            const bool quick = *place.maxReactionSeconds < fairness.humanReactionSeconds;
            painter.box(cell,
                        {reactionHeatColor(*place.maxReactionSeconds, fairness.humanReactionSeconds), 1, 0, 0.55});
            if (quick) painter.line(cell.min, cell.max, {ui_colors::panel});
        } else {
            painter.box(cell, {heatMapHotColor, 1, 0, 0.8});
            painter.line(cell.min, cell.max, {ui_colors::panel});
            painter.line({cell.min.x, cell.max.y}, {cell.max.x, cell.min.y}, {ui_colors::panel});
        }
        if (pointer && cell.contains(*pointer))
            painter.label({centre.x, cell.max.y}, heatMapCellLabel(place), ui_colors::text);
    }
}

void drawFairnessHeatMapLegend(const FairnessResult& fairness) {
    const double human = fairness.humanReactionSeconds;
    for (const auto& [words, color] : {std::pair{std::string{"× no escape"}, heatMapHotColor},
                                       {"/ too quick", lerpColor(heatMapHotColor, heatMapWarmColor, 0.4)},
                                       {fmt::format("{:.2f} s", human), heatMapWarmColor},
                                       {fmt::format("{:.2f} s or more", human + heatMapCoolSeconds), heatMapCoolColor},
                                       {"· misses", ui_colors::dim}}) {
        ImGui::SameLine(0, em(1));
        drawUiText(words, color);
    }
}

void drawCheeseSpotsInViewport(const GizmoPainter& painter, const CheeseResult& cheese) {
    for (const SafeSpot& spot : cheese.safeSpots)
        drawLabeledFloorSpan(painter, spot.floorSpan, spot.canHitEnemy ? "safe, and hits back" : "safe",
                             {spot.canHitEnemy ? heatMapWarmColor : heatMapCoolColor, 7});
    for (const FreeKill& kill : cheese.freeKills)
        drawLabeledFloorSpan(painter, {kill.at, kill.at, kill.at}, "kills it at no cost", {heatMapWarmColor, 7});
    for (const FloorSpan& trap : cheese.enemyTrapSpans)
        drawLabeledFloorSpan(painter, trap, "traps " + cheese.enemy, {palette::arcane, 7, 6});
    for (const FloorSpan& place : cheese.playerStuckSpans)
        drawLabeledFloorSpan(painter, place, "the player is stuck", {heatMapHotColor, 7, 3});
}

} // namespace ledgehound
