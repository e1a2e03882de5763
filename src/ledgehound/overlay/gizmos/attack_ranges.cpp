#include <ledgehound/editor/tools/edit_handles.hpp>
#include <ledgehound/overlay/gizmos/gizmos.hpp>

namespace ledgehound {
namespace {

GizmoStroke chooseStroke(AttackEligibility eligibility) {
    if (eligibility == AttackEligibility::AlreadyRunning) return strokes::runningAttackRange;
    return eligibility == AttackEligibility::Eligible ? strokes::eligibleAttackRange : strokes::ineligibleAttackRange;
}

} // namespace

void drawAttackRangeCircles(const GizmoPainter& painter, const GizmoContext& context, const Enemy& enemy) {
    const std::vector<AbilityDef>& abilities = context.simulation.getEnemyDef(enemy).abilities;
    const AttackRatings options = context.simulation.getAttackRatings(enemy);
    const bool many = hasTooManyAttacksToShowAll(context.simulation.getEnemyDef(enemy));
    for (std::size_t index = 0; index < options.size(); ++index) {
        const AttackEligibility eligibility = options[index].eligibility;
        if (eligibility == AttackEligibility::NotAnAttack) continue;
        const AbilityTriggerRange& triggerRange = abilities[index].params.triggerRange;
        const Vec2 centre = triggerRangeCentre(triggerRange, context.interpolatedBody(enemy).centre(), enemy.facing);
        const bool running = eligibility == AttackEligibility::AlreadyRunning;
        const bool lit = running || eligibility == AttackEligibility::Eligible;
        // Many overlapping circles are unreadable, so with many attacks only eligible and running ones are drawn.
        if (many && !lit) continue;
        if (!running && (many || !context.isInspected(enemy))) {
            painter.circle(
                centre, triggerRange.radius,
                GizmoStroke{chooseStroke(eligibility).color, 1}.withOpacityScaledBy(lit && !many ? 0.8 : 0.3));
            continue;
        }
        const double opacity = context.isInspected(enemy) ? 1 : 0.6;
        painter.circle(centre, triggerRange.radius, chooseStroke(eligibility).withOpacityScaledBy(opacity));
        painter.circle(centre, triggerRange.minRange, strokes::minRange.withOpacityScaledBy(opacity));
        // Under the feet a name hides neither the enemy nor its state.
        painter.label(centre - Vec2{0, triggerRange.radius + 0.3}, abilities[index].id,
                      lit ? ui_colors::text : withScaledAlpha(ui_colors::dim, opacity));
    }
}

} // namespace ledgehound
