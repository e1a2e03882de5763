#pragma once

#include <ledgehound/lab/findings.hpp>
#include <ledgehound/overlay/editor_context.hpp>
#include <ledgehound/overlay/gizmos/gizmo_painter.hpp>

/// How the lab's results look in the overlay.
namespace ledgehound {

Color fairnessVerdictColor(FairnessVerdict verdict);
/// A click on an attack selects it. `shown` is the one whose replays are listed. True if a fix is asked for.
bool drawFairnessTable(const FairnessResult& fairness, const AttackFairnessResult* shown, const EditorContext& context);
/// Watch, and Fix if it is not fair. True if that was pressed.
bool drawFindingButtons(const AttackFairnessResult& attack, const EditorContext& context);
/// Each with a button that applies it.
void drawFairnessFixes(const AttackFairnessResult& attack, const EditorContext& context);
void drawCheeseSpotList(const CheeseResult& cheese, const EditorContext& context);
void drawBalanceTable(const BalanceResult& balance, const EditorContext& context);

/// The time to react at each place of the player's centre, round an enemy that stands at `feet`.
void drawFairnessHeatMap(const GizmoPainter& painter, const FairnessResult& fairness,
                         const AttackFairnessResult& attack, Vec2 feet, Facing facing);
void drawFairnessHeatMapLegend(const FairnessResult& fairness);
void drawCheeseSpotsInViewport(const GizmoPainter& painter, const CheeseResult& cheese);

} // namespace ledgehound
