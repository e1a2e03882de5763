#include <ledgehound/editor/tools/edit_handles.hpp>
#include <ledgehound/overlay/gizmos/gizmos.hpp>

namespace ledgehound {
namespace {

GizmoStroke chooseStroke(AttackEligibility eligibility) {
    if (eligibility == AttackEligibility::Running) return strokes::running;
    return eligibility == AttackEligibility::Eligible ? strokes::eligible : strokes::ineligible;
}

} // namespace

void drawAttackCircles(const GizmoPainter& painter, const GizmoContext& context, const Enemy& enemy) {
    const std::vector<AbilityDef>& abilities = context.simulation.getEnemyDef(enemy).abilities;
    const AttackOptions options = context.simulation.getAttackOptions(enemy);
    const bool many = hasManyAttacks(context.simulation.getEnemyDef(enemy));
    for (std::size_t index = 0; index < options.size(); ++index) {
        const AttackEligibility eligibility = options[index].eligibility;
        if (eligibility == AttackEligibility::NotAnAttack) continue;
        const AbilityRange& startRange = abilities[index].params.startRange;
        const Vec2 centre = abilityRangeCentre(startRange, context.interpolatedBody(enemy).centre(), enemy.facing);
        const bool running = eligibility == AttackEligibility::Running;
        const bool lit = running || eligibility == AttackEligibility::Eligible;
        // Many overlapping circles are unreadable, so with many attacks only eligible and running ones are drawn.
        if (many && !lit) continue;
        if (!running && (many || !context.isInspected(enemy))) {
            painter.circle(centre, startRange.radius, strokes::ineligible.faded(lit && !many ? 0.8 : 0.3));
            continue;
        }
        const double opacity = context.isInspected(enemy) ? 1 : 0.6;
        painter.circle(centre, startRange.radius, chooseStroke(eligibility).faded(opacity));
        painter.circle(centre, startRange.minRange, strokes::minRange.faded(opacity));
        // Under the feet a name hides neither the enemy nor its state.
        painter.label(centre - Vec2{0, startRange.radius + 0.3}, abilities[index].id,
                      lit ? ui_colors::text : withScaledAlpha(ui_colors::error, opacity));
    }
}

} // namespace ledgehound
