#include <ledgehound/overlay/gizmos/gizmos.hpp>

namespace ledgehound {
namespace {

Stroke strokeOf(Eligibility eligibility) {
    if (eligibility == Eligibility::Running) return strokes::running;
    return eligibility == Eligibility::Eligible ? strokes::eligible : strokes::ineligible;
}

} // namespace

void drawAttackCircles(const Pen& pen, const Subject& subject, const Enemy& enemy) {
    const std::vector<AbilityDef>& abilities = subject.simulation.defOf(enemy).abilities;
    const Options options = subject.simulation.optionsOf(enemy);
    for (std::size_t index = 0; index < options.size(); ++index) {
        const Eligibility eligibility = options[index].eligibility;
        if (eligibility == Eligibility::NotAnAttack) continue;
        const Trigger& trigger = abilities[index].technique.trigger;
        const Vec2 centre = triggerCentre(trigger, subject.bodyOf(enemy).centre(), enemy.facing);
        const bool lit = eligibility == Eligibility::Eligible || eligibility == Eligibility::Running;
        const double opacity = lit ? 1 : std::max(subject.emphasis(enemy), 0.6);
        pen.circle(centre, trigger.radius, strokeOf(eligibility).faded(opacity));
        pen.circle(centre, trigger.minRange, strokes::minRange.faded(opacity));
        // Under the feet a name hides neither the enemy nor its state.
        pen.label(centre - Vec2{0, trigger.radius + 0.3}, abilities[index].id,
                  lit ? ink::text : thinned(ink::error, opacity));
    }
}

} // namespace ledgehound
