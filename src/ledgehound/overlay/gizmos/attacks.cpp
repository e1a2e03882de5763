#include <ledgehound/overlay/gizmos/gizmos.hpp>
#include <ledgehound/overlay/handling/handles.hpp>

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
    const bool many = hasManyAttacks(subject.simulation.defOf(enemy));
    for (std::size_t index = 0; index < options.size(); ++index) {
        const Eligibility eligibility = options[index].eligibility;
        if (eligibility == Eligibility::NotAnAttack) continue;
        const Trigger& trigger = abilities[index].technique.trigger;
        const Vec2 centre = triggerCentre(trigger, subject.bodyOf(enemy).centre(), enemy.facing);
        const bool running = eligibility == Eligibility::Running;
        const bool lit = running || eligibility == Eligibility::Eligible;
        // A heap of circles says nothing, so of many attacks only those that could be chosen leave a trace.
        if (many && !lit) continue;
        if (!running && (many || !subject.inspects(enemy))) {
            pen.circle(centre, trigger.radius, strokes::ineligible.faded(lit && !many ? 0.8 : 0.3));
            continue;
        }
        const double opacity = subject.inspects(enemy) ? 1 : 0.6;
        pen.circle(centre, trigger.radius, strokeOf(eligibility).faded(opacity));
        pen.circle(centre, trigger.minRange, strokes::minRange.faded(opacity));
        // Under the feet a name hides neither the enemy nor its state.
        pen.label(centre - Vec2{0, trigger.radius + 0.3}, abilities[index].id,
                  lit ? ink::text : thinned(ink::error, opacity));
    }
}

} // namespace ledgehound
